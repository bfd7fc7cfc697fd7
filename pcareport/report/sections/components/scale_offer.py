"""The keys that the components suggest, for an author who has given no scales."""

from collections.abc import Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Code, Heading, Paragraph
from pcareport.spec.scales import entry_for
from pcareport.spec.yaml_text import dump_yaml

_MOST_ITEMS = 300


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if study.detail.is_brief or study.spec.scales or not (study.explains_components and study.has_items):
        return
    if keys := _keys(study):
        yield Heading(study.say("offer.heading", count=len(keys)))
        yield Paragraph(study.say("offer.text", count=len(keys), salient=study.spec.report.salient))
        yield Code(dump_yaml({"scales": keys}).decode().rstrip())


def _keys(study: ComponentStudy) -> dict[str, list[str]]:
    """Each salient variable goes to the component on which it loads most, unless it belongs to none alone."""
    pattern = study.pattern[~study.are_shared]
    if study.is_rotated and study.spec.rotation.method == "bifactor":
        pattern = pattern.iloc[:, 1:]
    pattern = pattern[(pattern.abs() >= study.spec.report.salient).any(axis="columns")]
    if not 0 < len(pattern) <= _MOST_ITEMS:
        return {}
    homes, keys = pattern.abs().idxmax(axis="columns"), {}
    for number, component in enumerate(study.components, 1):
        if (homes == component).sum() > 1:
            loadings = pattern[component][homes == component]
            name = study.names.called(component)
            keys[study.say("offer.name", number=number) if name == component else name] = [
                entry_for(str(item), is_reversed=loading < 0) for item, loading in loadings.items()
            ]
    return keys
