"""A map of the rows for when the groups differ most in a plane that the report does not show."""

from collections.abc import Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Paragraph
from pcareport.report.sections.maps import marking, rows
from pcareport.report.sections.maps.plane import Plane
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables
from pcareport.stats.conventions import most_separating

# In large samples, differences are significant that no map would show.
_SMALLEST_SHOWN = 0.01


def chosen(study: Study) -> Plane[Study] | None:
    """The plane, unless the report's own show all that clearly differs in it."""
    if not (study.spec.report.shows_group_plane and study.has_rows and Tables.group_effects in study.tables):
        return None
    effects = study.tables.group_effects
    numbers = most_separating(effects["eta2"].to_numpy())
    if numbers is None or "p" not in effects or len(study.groups) > marking.MOST_DRAWN:
        return None
    # The largest effects are picked, so their p values must allow for all of them.
    differ = (effects["p"] * len(effects) < ALPHA) & (effects["eta2"] >= _SMALLEST_SHOWN)
    clear = {number for number in numbers if differ.iloc[number - 1]}
    return None if any(clear <= set(shown) for shown in study.planes) else Plane(study, numbers)


def blocks(study: Study) -> Iterator[Block]:
    if (plane := chosen(study)) is None:
        return
    yield from plane.heading()
    on_across, on_up = study.tables.group_effects["eta2"][plane.axes]
    details = {"column": study.values.group_column, "figure": plane.key("row_map"), **plane.names}
    yield Paragraph(
        sentences(
            study.say("maps.group_plane", on_across=on_across, on_up=on_up, **details), plane.obliqueness()
        )
    )
    # Beside a large component, the differences on a small one would be drawn too flat to see.
    yield rows.figure(plane, as_scores=isinstance(study, ComponentStudy))
