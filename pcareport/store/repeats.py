"""Whether a run would only repeat the latest one."""

from collections.abc import Sequence
from dataclasses import asdict

from pcareport.data.hashed_inputs import Inputs
from pcareport.report.own_templates import OwnTemplates
from pcareport.spec import Spec
from pcareport.store.archive import Stored
from pcareport.store.history import RunEntry, report_files
from pcareport.store.provenance import request
from pcareport.store.runs import read_record
from pcareport.store.series import RunSeries


def same_request(spec: Spec, templates: OwnTemplates, earlier: Sequence[RunEntry]) -> RunEntry | None:
    """The latest run, if only other data could make a new one differ from it."""
    if not earlier or earlier[-1].provenance["request"] != request(spec, templates):
        return None
    latest = earlier[-1]
    has_formats = {f"report.{name}" for name in spec.report.written_formats} <= set(
        report_files(latest.folder)
    )
    # Only a named baseline can have become another run in the meantime.
    is_named = latest.baseline_rule == "named"
    has_baseline = (
        not is_named or RunSeries(spec, earlier, latest.provenance).baseline_id() == latest.baseline
    )
    return latest if has_formats and has_baseline else None


def is_whole(run: RunEntry) -> bool:
    stored = Stored(run.id, run.folder)
    return not (stored.lost_input() or stored.damage())


def has_same_files(inputs: Inputs, latest: RunEntry) -> bool:
    """Whether the latest run read the same files. A query or a DataFrame has none, and gives False."""
    known = read_record(latest.folder)["provenance"]["sources"]
    return bool(inputs.files) and list(map(asdict, inputs.sources)) == list(known)
