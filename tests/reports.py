"""Data and views that the tests of reports share."""

import io
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pypdf
import pytest

import pcareport
from pcareport.report.build import build_document
from pcareport.report.cautions import with_cautions
from pcareport.report.document import Heading, Items, Paragraph
from pcareport.report.markup import spans
from pcareport.report.own_templates import OwnTemplates

CONFIGS = Path(__file__).parents[1] / "configs"
QUICK = {"bootstrap": 0}
HOSTILE = ["<b>x</b>", "{{ x }}", "cost $$", "_x", "=1+1", "*a* [@b] {c}", "Ωμέγα", "Жук & Co"]


def _has_pango():
    try:
        import weasyprint  # noqa: F401
    except OSError:
        return False
    return True


needs_pango = pytest.mark.skipif(not _has_pango(), reason="the system library Pango is missing")


def factor_data(factors, items, rows=200, seed=0, noise=0.6, names=None):
    """`items` variables for each of so many independent factors, in turn."""
    rng = np.random.default_rng(seed)
    common = np.tile(rng.normal(size=(rows, factors)), items)
    names = names or [f"v{number + 1}" for number in range(factors * items)]
    return pd.DataFrame(common + noise * rng.normal(size=common.shape), columns=names)


def noise_data(rows=150, variables=8, seed=3):
    values = np.random.default_rng(seed).normal(size=(rows, variables))
    return pd.DataFrame(values, columns=[f"v{number + 1}" for number in range(variables)])


def in_full(run):
    """The run with the full report, unless its spec asks for less."""
    report = run.spec.report
    if "detail" in report.model_fields_set:
        return run
    return replace(
        run, spec=run.spec.model_copy(update={"report": report.model_copy(update={"detail": "full"})})
    )


def document_of(run, **changes):
    spec = in_full(replace(run, spec=run.spec.model_copy(update=changes))).spec
    return build_document(spec, with_cautions(spec, run.results), OwnTemplates())


def document(data, **spec):
    return document_of(pcareport.run(QUICK | spec, data=data))


def readable(document, text):
    return "".join(map(document.text_of, spans(text))).replace("\u00a0", " ")


def prose(document, *sections):
    blocks = [
        block for each in document.sections if each.key in (sections or [each.key]) for block in each.blocks
    ]
    texts = [block.text for block in blocks if isinstance(block, Paragraph | Heading)]
    texts += [text for block in blocks if isinstance(block, Items) for text in block.texts]
    return readable(document, "\n".join(texts))


def exhibit(document, key):
    return next(each for each in (*document.figures, *document.tables) if each.key == key)


def svg_texts(svg):
    return [text.text or "" for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def pdf_pages(content):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages]


def squeezed(text):
    """Without any white space, which a PDF's text keeps only roughly."""
    return re.sub(r"[\s\u2060]", "", text)
