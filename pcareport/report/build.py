"""From results to a document."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import cache, partial

from pcareport.report.apa import apa_wording, in_apa_style
from pcareport.report.document import Block, Document, Section, Table, is_alerts
from pcareport.report.exploration import exploration
from pcareport.report.notes import note_blocks
from pcareport.report.outline import outline_of, study_of
from pcareport.report.own_templates import OwnTemplates
from pcareport.report.sections import headline, record
from pcareport.report.sections.changes import alerts
from pcareport.report.study import Study
from pcareport.report.supplement import supplement
from pcareport.report.trimming import trimmed
from pcareport.report.withdrawn import without_invalid_tests
from pcareport.results import Results
from pcareport.spec import Spec


def build_document(spec: Spec, results: Results, templates: OwnTemplates) -> Document:
    is_apa = spec.report.style == "apa"
    wording = (apa_wording(spec.language) if is_apa else {}) | templates.wording(spec.language)
    study = study_of(spec, without_invalid_tests(spec, results), wording)
    say = study.say
    sections = tuple(section for section in _sections(study) if section.blocks)
    created = datetime.fromisoformat(results.provenance["created"])
    month = say("page.months").split()[created.month - 1]
    style = templates.style(spec.report.figures.style)
    return Document(
        title=spec.title or say("page.title"),
        subtitle=say("page.title") if spec.title else "",
        author=spec.author or "",
        date=say("page.date", day=created.day, month=month, year=str(created.year)),
        created=created.isoformat(),
        description=(spec.description or "").strip(),
        language=say,
        paper=spec.report.paper,
        templates=templates,
        sections=sections,
        supplement=lambda: supplement(study),
        has_svg_files="svg" in spec.report.figures.formats,
        has_titles_above=is_apa,
        is_brief=study.detail.is_brief,
        exploration=lambda: exploration(study, style),
    ).styled(style)


def _sections(study: Study) -> Iterator[Section]:
    notes: dict[str, str] = dict(study.spec.report.notes.items())
    for section in trimmed(list(_written_sections(study)), study.detail):
        own = note_blocks(notes[section.key]) if section.key in notes else ()
        first = [block for block in section.blocks[:1] if is_alerts(block)]
        rest = section.blocks[len(first) :]
        if study.spec.report.style == "apa":
            rest = tuple(in_apa_style(block, study.say) for block in rest)
        yield replace(section, blocks=(*first, *own, *rest))


def _written_sections(study: Study) -> Iterator[Section]:
    outline = outline_of(study.spec, study.results)
    parts = {**outline.sections, "record": [record.of_run, *outline.sections.get("record", ())]}
    titles = {"record": record.title, **outline.titles}
    for_download = replace(study, is_for_download=True)
    # A batch without an analysis has none of the sections that the author may have chosen.
    keys = list(dict.fromkeys(parts if study.results.is_refused else study.spec.report.sections or parts))
    parts[keys[0]] = [alerts.opening, *parts.get(keys[0], ())]
    for key in keys:
        title = titles[key](study) if key in titles else study.say(f"section.{key}")
        blocks = (block for part in parts.get(key, ()) for block in _blocks(part, study, for_download))
        yield Section(key, title, tuple(blocks))
    # The author may leave out the summary, but not what was decided for them.
    if "summary" not in keys:
        yield Section("notices", study.say("summary.notices"), (headline.notices(study),))


def _blocks(part: Callable[[Study], Iterable[Block]], study: Study, for_download: Study) -> Iterator[Block]:
    """The part's blocks, whose tables know how to make themselves whole."""
    made: dict[str, Table] = {}
    again = cache(lambda: (each for each in part(for_download) if isinstance(each, Table)))

    def whole(key: str) -> Table | None:
        # What follows the table may take longer than it.
        while key not in made and (table := next(again(), None)):
            made[table.key] = table
        return made.get(key)

    for block in part(study):
        yield replace(block, whole=partial(whole, block.key)) if isinstance(block, Table) else block
