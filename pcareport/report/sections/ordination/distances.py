"""What the reports of the methods that map distances share."""

from collections.abc import Iterator

from pcareport.report.document import Block, Paragraph
from pcareport.report.sections.data import description
from pcareport.report.sections.data.steps import transforms
from pcareport.report.study import Study, sentences
from pcareport.spec.methods.pcoa import options_of


def kind(study: Study) -> str:
    return options_of(study.spec).distance if study.has_variables else "given"


def preparation(study: Study) -> str:
    if not study.has_variables:
        return ""
    return sentences(transforms(study), study.say(f"pcoa.measured.{kind(study)}"))


def data(study: Study) -> Iterator[Block]:
    if study.has_variables:
        yield from description.blocks(study, preparation(study))
    else:
        yield Paragraph(study.say("pcoa.given", rows=study.values.rows))
