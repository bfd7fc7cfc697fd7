"""What opens the summary of any method: its figures at a glance, and what was decided for the author."""

from collections.abc import Iterator
from dataclasses import replace

from pcareport.report.document import Facts, Items
from pcareport.report.sections.changes.alerts import about_this_batch, is_alert
from pcareport.report.study import Study


def notices(study: Study) -> Items:
    say = replace(study.say, wording={name: study.say.wording[name] for name in study.say.worded_alone})
    # Alerts have opened the report.
    others = (each for each in study.results.notices if study.detail.tells(each) and not is_alert(each))
    return Items(tuple(about_this_batch(study, say, each) for each in others), "notices")


def facts(study: Study) -> Facts:
    return Facts(tuple(_figures(study)), "headline")


def _figures(study: Study) -> Iterator[tuple[str, str]]:
    say, values = study.say, study.values
    used, read = values.rows, values.rows_read
    rows = say("summary.some_of", used=used, read=read) if used < read else say.number(used, 0)
    yield say("head.sample_size" if study.spec.dataset.is_matrix else "head.rows_used"), rows
    if study.has_variables:
        yield say("head.variables"), say.number(values.variables, 0)
    yield say("head.components"), say.number(study.kept, 0)
    if study.kept and study.results.has_shares:
        yield say("head.variance_held"), say.percent1(study.kept_share)
    yield from study.own_figures
