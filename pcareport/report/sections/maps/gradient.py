"""The one gradient that a horseshoe stands for."""

from pcareport.report.study import Study, sentences
from pcareport.results import Tables

_MOST_MARKERS = 3


def meaning(study: Study, *, brief: bool) -> str:
    """The summary tells its course, and the section the rest."""
    say, table = study.say, study.tables.gradient
    excess = table.drop(columns="overall").sub(table["overall"], axis="index")
    markers = {str(name): list(own[own > 0].nlargest(_MOST_MARKERS).index) for name, own in excess.items()}
    bends = [component for component in study.components if component in study.bends]
    places = study.tables.get(Tables.gradient_places)
    names = list(map(study.names.called, bends))
    course = sentences(
        say("gradient.held", components=names, share=sum(map(study.share, bends))),
        say("gradient.course", **markers),
    )
    if brief:
        return course
    return sentences(
        say("gradient.again", components=names) if study.has_section("summary") else course,
        say("gradient.overlap", share=study.values.gradient_overlap),
        "" if places is None else say("gradient.ends", **_ends(study)),
    )


def _ends(study: Study) -> dict[str, str]:
    places = study.tables.gradient_places["place"]
    return {"first": str(places.idxmin()), "last": str(places.idxmax())}
