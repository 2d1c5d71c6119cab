"""What a homework sheet and its answer key are made of."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

TEXTBOOK = '{p: 17, a: 2, b: 2, G: "(5, 1)"}'

needs_drawing = pytest.mark.skipif(
    not all(map(shutil.which, ["dot", "gnuplot"])), reason="needs Graphviz and gnuplot"
)


def test_recode_takes_several_algorithms_and_scalars(ecbench):
    rows = ecbench.rows("recode", "naf,2k-ary", "wnaf:w=3", "jsf", 7, 45)
    cells = [(row["algorithm"], row["k"], row["l"]) for row in rows]
    for cell, row in zip(cells, rows, strict=True):
        assert [row] == ecbench.rows("recode", *filter(None, cell))
    assert len(set(cells)) == 7 and ("jsf", "7", "45") in cells
    assert re.search(r"^45 +naf .* 10-10-101$", ecbench("recode", "naf", 7, 45).stdout, re.MULTILINE)
    assert "in pairs" in ecbench.error("recode", "jsf", 1, 2, 3)
    assert "did you mean 'wnaf'" in ecbench.error("recode", "naf", "wnag", 1)
    assert ecbench.rows("recode", "naf", "--little-endian", "2a00")[0]["k"] == "42"
    assert ecbench.rows("recode", "naf", "--hex", "ff")[0]["k"] == "255"


def test_recode_says_when_it_reduced_a_scalar(ecbench):
    note = "k = 26 is reduced to 7 modulo n = 19"
    assert note in ecbench("recode", "naf", 26, "--curve", TEXTBOOK).stdout
    assert "reduced" not in ecbench("recode", "naf", 7, "--curve", TEXTBOOK).stdout


def test_negative_digits_have_bars_in_latex_and_html(ecbench):
    def printed(form, *arguments):
        return ecbench("recode", *arguments, "--format", form).stdout

    one, three = r"$\overline{1}$", r"$\overline{3}$"
    assert f"100{one}" in printed("latex", "naf", 7)
    assert f"100{one}" in printed("latex", "naf", 7, "--columns", "text")
    assert f"1 0 0 0 0 {one}{three}" in printed("latex", "wnaf:w=5", 19)
    assert f"{one}{one}" in printed("latex", "wnaf:w=5", -11)
    barred = '100<span class="unseen">-</span><span class="overline">1</span>'
    assert barred in printed("html", "naf", 7)
    assert all("100-1" in printed(form, "naf", 7) for form in ("markdown", "csv", "table"))


def test_a_state_says_what_it_writes(ecbench):
    table = ecbench("analyze", "wnaf:w=3", "--chain", "--samples", 0).stdout
    assert re.search(r"zero, then at least 1 zero .* 1/2 ", table)
    assert re.search(r"zero, then non-zero .* 1/4 ", table)
    assert re.search(r"non-zero, then at least 2 zeros .* 1/4 ", table)


@needs_drawing
def test_a_chain_is_a_state_diagram(ecbench):
    caption = 'Sheet "3" & <b> \\N'
    flags = ["--chain", "--samples", 0, "--bits", 8, "--bits", 9]
    ecbench("analyze", "naf", *flags, "--caption", caption, "-o", "a.svg", "-o", "a.html")
    root = ElementTree.parse(ecbench.folder / "a.svg").getroot()
    texts = [text.strip() for text in root.itertext()]
    assert {caption, "S0: zero", "share 2/3", "1/2", "1, add"} <= set(texts)
    assert texts.count("S1: non-zero") == 1
    page = (ecbench.folder / "a.html").read_text()
    assert 'data-kind="states"' in page and 'data-kind="chain"' in page
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))


@needs_drawing
@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_a_pdf_holds_each_diagram(ecbench):
    ecbench("analyze", "naf", "jsf", "--chain", "--samples", 0, "-o", "a.pdf")
    command = ["pdftotext", ecbench.folder / "a.pdf", "-"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Markov chain: naf" in text and "Markov chain: jsf" in text and "share 3/8" in text


@pytest.mark.skipif(not shutil.which("gnuplot"), reason="needs gnuplot")
def test_without_graphviz_it_says_what_to_install(ecbench):
    (ecbench.folder / "gnuplot").symlink_to(shutil.which("gnuplot"))
    for file in ("a.svg", "a.html"):
        flags = ["--chain", "--samples", 0, "-o", file]
        done = ecbench("analyze", "naf", *flags, env={"PATH": str(ecbench.folder)})
        assert "graphviz" in done.stderr and "<svg" in (ecbench.folder / file).read_text()
