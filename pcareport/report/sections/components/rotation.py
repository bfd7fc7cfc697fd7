"""What the rotation changed."""

from collections.abc import Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Paragraph, column
from pcareport.report.figures.maps import Points, rotation_map
from pcareport.report.sections.components.loading_tables import loading_table
from pcareport.report.sections.pairs import off_diagonal
from pcareport.report.study import MOST_ARROWS, sentences

# From here two components share a tenth of their variance.
_NOTABLE_CORRELATION = 0.32


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if not study.is_rotated:
        return
    say = study.say
    if study.detail.shows("rotation") or study.detail.shows("unrotated") or not study.has_section("methods"):
        yield Paragraph(
            sentences(method(study), say("rotation.keeps", share=study.kept_share), _simplicity(study))
        )
    yield _before_and_after(study)
    yield loading_table(study, "unrotated", study.tables.unrotated_loadings, named=False)
    if study.is_oblique:
        yield Paragraph(_correlations(study))
        phi = study.tables.component_correlations.loc[study.tabulated_components]
        columns = [column(study.names.head(name), phi[name], "r") for name in phi.index]
        yield study.table("component_correlations", [study.names.table_column(phi.index), *columns])
        yield loading_table(study, "structure", study.tables.structure)


def method(study: ComponentStudy) -> str:
    say, settings, values = study.say, study.spec.rotation, study.values
    if settings.match_r:
        search = say("rotation.as_r")
    else:
        search = say("rotation.search", **values) if values.rotation_starts > 1 else ""
    return sentences(
        say(
            "rotation.oblique" if study.is_oblique else "rotation.orthogonal",
            method=values.rotation,
            option=say(f"rotation.option.{settings.method}", power=settings.power, gamma=settings.gamma)
            if settings.method in ("promax", "oblimin")
            else "",
            normalize="normalized" if settings.normalize else "raw",
        ),
        search,
    )


def _simplicity(study: ComponentStudy) -> str:
    salient = study.spec.report.salient
    unrotated = study.rescaled(study.tables.unrotated_loadings.iloc[:, : study.kept])
    before, after = (
        int(((table.abs() >= salient).sum(axis="columns") == 1).sum()) for table in (unrotated, study.pattern)
    )
    if study.values.rotation == "bifactor":
        return study.say("rotation.general", component=study.names.called(study.components[0]))
    return study.say(
        "rotation.as_simple" if before == after else "rotation.simplicity",
        before=before,
        after=after,
        count=study.values.variables,
    )


def _before_and_after(study: ComponentStudy) -> Figure:
    say = study.say
    places = [number - 1 for number in study.planes[0]]
    after = study.tables.loadings.iloc[:, places]
    shown = study.leading(MOST_ARROWS, after)
    before = study.tables.unrotated_loadings.loc[shown].iloc[:, places]
    across, up = (
        say("axis.before_after", before=old, after=study.names.called(str(new)))
        for old, new in zip(before, after, strict=True)
    )
    picture = rotation_map(
        before.to_numpy(),
        Points(after.loc[shown].to_numpy(), study.short(shown)),
        titles=(across, up),
        names=(say("rotation.before"), say("rotation.after")),
        language=say,
    )
    return study.figure(
        "rotation",
        picture,
        say("note.rotation"),
        say("note.rotation_plane") if study.kept > 2 else "",
        study.only_in_plane(len(shown)),
    )


def _correlations(study: ComponentStudy) -> str:
    _, one, other, r = off_diagonal(study.tables.component_correlations)
    return sentences(
        study.say(
            "rotation.strongest" if study.kept > 2 else "rotation.only_pair",
            one=study.names.called(one),
            other=study.names.called(other),
            r=r,
        ),
        study.say("rotation.correlated" if abs(r) >= _NOTABLE_CORRELATION else "rotation.nearly_orthogonal"),
        study.say("rotation.structure"),
    )
