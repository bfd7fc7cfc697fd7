"""Checks a run's files, analyses its stored data again, and sorts the differences into faults and remarks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

from pcareport.analysis import analyse
from pcareport.analysis.monitoring.baseline import stored_baseline
from pcareport.data.loading import load_dataset
from pcareport.errors import RefusedError
from pcareport.finished_run import Run, place_of, read_run
from pcareport.progress import Progress, silent
from pcareport.releases import ADDED_ALERTS, Correction, corrections_since
from pcareport.report.language import Language
from pcareport.results import Tables
from pcareport.spec import Spec, load_spec
from pcareport.store.archive import Stored, located
from pcareport.store.output import RESULTS_FILE
from pcareport.store.provenance import versions
from pcareport.store.runs import published_copy, read_record, trend
from pcareport.store.unpacking import DamagedArchiveError
from pcareport.verification.differences import Difference, Findings, differences

OTHER_SEEDS = 19
_COUNTS_OF_DRAWS = {
    ("components", "parallel", "iterations"): ("parallel_iterations", "parallel"),
    ("bootstrap", "samples"): ("bootstrap_samples",),
    ("rotation", "starts"): ("rotation_starts",),
    ("design", "permutations"): ("design_permutations",),
}
"""The keys that count draws, each with the value that stores its count and what else shows another count."""


@dataclass(frozen=True)
class Verdict:
    """What `verify` found. It is true if the run verifies."""

    faults: list[str]
    recomputed: int | None = None
    """How many tables were; None if only the checksums could be checked."""
    remarks: list[str] = field(default_factory=list)
    """Differences that the versions explain."""

    def __bool__(self) -> bool:
        return not self.faults


def verify(run: Run | str | Path, progress: Progress = silent) -> Verdict:
    """Checks a stored run's checksums, and recomputes it from its stored data."""
    try:
        with located(place_of(run)) as stored:
            progress("Checking the checksums")
            return _verify(stored, progress)
    except DamagedArchiveError as error:
        return Verdict([str(error)])


def _verify(stored: Stored, progress: Progress) -> Verdict:
    faults = stored.damage()
    try:
        run = read_run(stored)
    except RefusedError:
        if faults and (stored.folder / RESULTS_FILE).exists():
            return Verdict(faults)
        raise
    faults += stored.lost_input()
    if (copy := stored.input_file()) is None or not copy.is_file():
        return Verdict(faults)
    try:
        found = _recompute(run, stored, copy, progress)
    except RefusedError as error:
        return Verdict([*faults, f"The stored data cannot be analysed: {error}"])
    except KeyError as error:
        return Verdict([*faults, f"The run lacks {error}, which recomputing needs."])
    # The baseline's model and the notices are used as they are stored, and may have been given any shape.
    except (TypeError, ValueError, AttributeError, IndexError, ArithmeticError) as error:
        return Verdict([*faults, f"The run cannot be recomputed from what it stores: {error!r}."])
    return Verdict([*faults, *found.faults], found.recomputed, found.remarks)


def _recompute(run: Run, stored: Stored, copy: Path, progress: Progress) -> Verdict:
    spec, baseline = _reading_copy(run, stored, copy), stored_baseline(run.results)
    dataset = load_dataset(spec, None, progress)
    is_same_data = dataset.fingerprint == run.results.provenance["data_sha256"]
    faults = [] if is_same_data else ["The stored data is not the data that the run records."]
    made_with, remarks = run.results.provenance["versions"], list[str]()
    corrected = corrections_since(made_with["pcareport"], spec)

    def analysed(seed: int) -> Findings:
        again = Run(spec, analyse(spec.model_copy(update={"seed": seed}), dataset, progress, baseline))
        is_early = any(correction.subject == "alerts" for correction in corrected)
        return Findings.of(again, trend(again.results)).without_alerts(ADDED_ALERTS if is_early else ())

    then, again = Findings.of(run, read_record(stored.folder)["trend"]), analysed(spec.seed)
    kept, now = then.values["components"], again.values["components"]
    if kept != now and any("components" in correction.names for correction in corrected):
        spec = spec.model_copy(update={"components": spec.components.model_copy(update={"keep": kept})})
        again, remarks = analysed(spec.seed), [f"The run kept {kept} components; a new one would keep {now}."]
    found = list(differences(then, [again]))
    if found and made_with != versions():
        if as_drawn := _drawing_as_many(spec, then, {each.name for each in found}):
            spec = as_drawn
            again = analysed(spec.seed)
        # A later release may give a table more columns.
        found = list(differences(then, [again], allow_more=True))
        found, listed = _without_corrected(found, corrected)
        remarks += listed
        if found and is_same_data:
            draws = [again, *(analysed(spec.seed + number + 1) for number in range(OTHER_SEEDS))]
            found, by_chance = _without_chance(found, then, draws)
            remarks += by_chance
    recomputed = len(run.tables.keys() - {each.baseline_copy() for each in Tables.for_baseline()})
    return Verdict([*faults, *(each.text for each in found)], recomputed, remarks)


def _drawing_as_many(spec: Spec, then: Findings, differing: set[str]) -> Spec | None:
    """With the stored numbers of draws in place of `auto`, if another release has chosen other numbers."""
    settings = spec.resolved()
    for (*sections, key), names in _COUNTS_OF_DRAWS.items():
        section = reduce(lambda within, part: within.get(part) or {}, sections, settings)
        if section.get(key) == "auto" and names[0] in then.values and differing.intersection(names):
            section[key] = then.values[names[0]]
    # A settled count may have ended on fewer draws than a spec can ask for.
    with suppress(RefusedError):
        return None if settings == spec.resolved() else load_spec(settings)
    return None


def _reading_copy(run: Run, stored: Stored, file: Path) -> Spec:
    """Whatever the stored spec says, it names no file but the copies, and no URL or database."""
    recorded = run.results.provenance["input"]
    keys = (
        "layout",
        "kind",
        "n",
        "missing",
        "id",
        "supplementary",
        "groups",
        "unit",
        "time",
        "weights",
        "valid",
    )
    dataset = {key: recorded[key] for key in keys if key in recorded} | {"path": str(file)}
    settings = run.spec.resolved() | {"dataset": dataset}
    if run.spec.compare and run.spec.compare.loadings:
        settings["compare"]["loadings"] = str(stored.folder / published_copy(run.spec.compare.loadings))
    return load_spec(settings)


def _without_corrected(
    found: list[Difference], corrections: list[Correction]
) -> tuple[list[Difference], list[str]]:
    remarks = []
    for correction in corrections:
        if explained := [each.name for each in found if each.lies_within(correction.names)]:
            what = Language("en")(f"corrected.{correction.subject}")
            remarks.append(f"Corrected in pcareport {correction.release}: {what} ({', '.join(explained)}).")
            found = [each for each in found if each.name not in explained]
    return found, remarks


def _without_chance(
    found: list[Difference], stored: Findings, draws: list[Findings]
) -> tuple[list[Difference], list[str]]:
    """Other versions may draw other random numbers. Analyses with other seeds show how much that can do."""
    # Where the number of components is a close call, only the analyses that made the same call compare.
    alike = [draw for draw in draws if draw.values["components"] == stored.values["components"]]
    beyond = {each.name: each for each in differences(stored, alike or draws, allow_more=True)}
    sampled = [name for name, each in beyond.items() if each.rests_on_sample]
    within = [each.name for each in found if each.name not in beyond]
    faults = [each for each in found if each.name in beyond and each.name not in sampled]
    return faults, list(_chance_remarks(within, sampled))


def _chance_remarks(within: list[str], sampled: list[str]) -> Iterator[str]:
    if within:
        yield f"Other versions drew other random numbers. Within their sampling error: {', '.join(within)}."
    if sampled:
        yield f"Not compared, since they list another random sample of the rows: {', '.join(sampled)}."
