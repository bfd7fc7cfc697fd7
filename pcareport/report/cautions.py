"""Notices about the report itself: what the author asked for and does not get, and what is out of date."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from pcareport.releases import corrections_since
from pcareport.report.build import build_document
from pcareport.report.component_study import ComponentStudy
from pcareport.report.detail import exhibit_name
from pcareport.report.lettering import stand_ins
from pcareport.report.outline import study_of
from pcareport.report.own_templates import OwnTemplates
from pcareport.report.sections.components import naming
from pcareport.report.study import Study
from pcareport.results import Notice, Results
from pcareport.spec import Spec

_CODES = (
    "planes_skipped",
    "names_unused",
    "exhibits_absent",
    "glyphs_missing",
    "corrected_since",
    "names_overruled",
    "names_by_position",
)
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH", "BOPOMOFO")


def with_cautions(spec: Spec, results: Results) -> Results:
    """Adds these notices. Stored ones are made afresh, since other fonts may be installed by now."""
    if results.is_refused:
        return results
    others = tuple(notice for notice in results.notices if notice.code not in _CODES)
    return replace(results, notices=(*others, *_cautions(study_of(spec, results))))


def _cautions(study: Study) -> Iterator[Notice]:
    settings, release = study.spec.report, study.results.provenance["versions"]["pcareport"]
    if corrections_since(release, study.spec):
        yield Notice("corrected_since", {"release": release})
    skipped = [f"{x}–{y}" for x, y in settings.axes if (x, y) not in study.planes]
    if skipped and settings.axes != ((1, 2),):
        reason = "rotated" if study.is_rotated else "rank"
        details = {"reason": reason, "planes": skipped, "count": study.mapped_loadings.shape[1]}
        yield Notice("planes_skipped", details)
    if unused := [name for number, name in settings.component_names.items() if number > study.kept]:
        yield Notice("names_unused", {"names": unused})
    if absent := _absent_exhibits(study):
        yield Notice("exhibits_absent", {"names": absent})
    if isinstance(study, ComponentStudy):
        yield from naming.cautions(study)
    if missing := sorted(glyph for glyph, font in stand_ins(_users_text(study)).items() if font is None):
        yield Notice("glyphs_missing", {"glyphs": missing, "fonts": sorted(set(map(_font_for, missing)))})


def _absent_exhibits(study: Study) -> list[str]:
    if not study.spec.report.add:
        return []
    present = set(map(exhibit_name, build_document(study.spec, study.results, OwnTemplates()).labels))
    return [name for name in study.spec.report.add if name not in present]


def _users_text(study: Study) -> str:
    spec, tables = study.spec, study.tables
    named = (
        "model",
        "variable_correlations",
        "row_map",
        "unusual_rows",
        "new_scores",
        "group_map",
        "supplementary",
        "design_terms",
        "design_levels",
        "regression_components",
    )
    return "".join(
        [
            *(text or "" for text in (spec.title, spec.author, spec.description)),
            *spec.report.component_names.values(),
            *spec.scales,
            *spec.components.markers,
            *spec.report.notes.values(),
            *study.say.wording.values(),
            *(str(study.values.get(name, "")) for name in ("outcome", "outcome_event", "group_column")),
            *(str(label) for name in named if name in tables for label in tables[name].index.tolist()),
        ]
    )


def _font_for(glyph: str) -> str:
    script = unicodedata.name(glyph, "").partition(" ")[0].partition("-")[0]
    if script in _EAST_ASIAN:
        return "Noto Sans CJK"
    if unicodedata.category(glyph)[0] in "LM" and script not in ("LATIN", "GREEK", "CYRILLIC", "COMBINING"):
        return f"Noto Sans {script.title()}"
    return "Noto Emoji" if glyph >= "\U0001f000" else "DejaVu Sans"
