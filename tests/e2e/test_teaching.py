"""What a homework sheet and its answer key are made of."""

import random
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
    assert re.search(
        r"^45 +naf .* 10-10-101$", ecbench("recode", "naf", 7, 45).stdout, re.MULTILINE
    )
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


class LongCurve:
    """y^2 + a1 xy + a3 y = x^3 + a2 x^2 + a4 x + a6, modulo a prime or over GF(16), by hand."""

    def __init__(self, size, generator):
        self.size, self.a = size, [generator.randrange(size) for _ in range(5)]
        self.a[0] = self.a[0] or 1
        keys = ", ".join(f"a{i}: {a}" for i, a in zip("12346", self.a, strict=True))
        self.text = "{" + ("poly: [4, 1, 0]" if size == 16 else f"p: {size}") + f", {keys}}}"

    def add(self, *terms):
        """A term is an element, a tuple of factors, or a list of terms to subtract."""
        total = 0
        for term in terms:
            value = self.add(*term) if isinstance(term, list) else term
            value = self.times(*value) if isinstance(value, tuple) else value
            signed = -value if isinstance(term, list) else value
            total = total ^ value if self.size == 16 else (total + signed) % self.size
        return total

    def times(self, first, *rest):
        for factor in rest:
            product = 0
            for bit in bin(factor)[2:]:
                doubled = product << 1 ^ (19 if product & 8 else 0)
                product = doubled if self.size == 16 else 2 * product
                product = self.add(product, first * int(bit))
            first = product
        return first

    def points(self):
        a1, a2, a3, a4, a6 = self.a
        pairs = [(x, y) for x in range(self.size) for y in range(self.size)]
        left = lambda x, y: self.add((y, y), (a1, x, y), (a3, y))  # noqa: E731
        return [
            (x, y) for x, y in pairs if left(x, y) == self.add((x, x, x), (a2, x, x), (a4, x), a6)
        ]

    def slope(self, s, t):
        """None for an upright line."""
        a1, a2, a3, a4, _ = self.a
        (x, y), rise, run = s, self.add(t[1], [s[1]]), self.add(t[0], [s[0]])
        if s == t:
            rise = self.add(*[(x, x)] * 3, *[(a2, x)] * 2, a4, [(a1, y)])
            run = self.add(y, y, (a1, x), a3)
        return next((m for m in range(self.size) if run and self.times(m, run) == rise), None)

    def sum(self, s, t):
        if s is None or t is None:
            return s or t
        (a1, a2, a3, _, _), m = self.a, self.slope(s, t)
        if m is None:
            return None
        x = self.add((m, m), (a1, m), [a2, s[0], t[0]])
        return x, self.add((m, s[0]), [(m, x), s[1], (a1, x), a3])


def pair(text):
    return None if text == "O" else tuple(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize("size", [5, 7, 13, 16, 23])
def test_tables_traces_and_products_on_random_curves_in_general_form(ecbench, size):
    generator, checked = random.Random(size), 0
    for curve in (LongCurve(size, generator) for _ in range(6)):
        if "singular" in ecbench("curve", curve.text, status=None).stderr:
            continue
        table = ecbench.rows("curve", curve.text, "--table")
        sums = {(pair(row["left"]), pair(row["right"])): pair(row["sum"]) for row in table}
        points = [None, *curve.points()]
        assert sums == {(s, t): curve.sum(s, t) for s in points for t in points}
        listed = ecbench.rows("curve", curve.text, "--points")
        assert [pair(row["pair"]) for row in listed] == points
        lines = "".join(f"1 {row['left']} 1 {row['right']}\n" for row in table)
        flags = ["mul", "--curve", curve.text, "--encoding", "decimal"]
        printed = ecbench(*flags, "--input", "-", stdin=lines).stdout
        assert printed.splitlines() == [row["sum"] for row in table]

        base = generator.choice(points[1:])
        flags += ["--coordinates", "affine", "--algorithm", "double-and-add", "--whole-curve"]
        steps = ecbench.rows(*flags, "--trace", 45, str(base))
        for before, step in zip(steps, steps[1:], strict=False):
            s = pair(before["point"])
            t = s if step["operation"] == "double" else base
            slope = curve.slope(s, t) if s else None
            assert step["slope"] == (None if slope is None else str(slope))
            assert slope is None or curve.times(int(step["run"]), int(step["inverse"])) == 1
            assert pair(step["point"]) == curve.sum(s, t)
        checked += 1
    assert checked >= 3


def test_a_trace_reads_as_a_textbooks(ecbench):
    flags = ["mul", "--curve", TEXTBOOK, "--algorithm", "naf", "--coordinates", "affine", "--trace"]
    table = ecbench(*flags, 26).stdout
    assert "y^2 = x^3 + 2x + 2 mod 17" in table and "k = 26 is reduced to 7 modulo n = 19" in table
    assert re.search(r"double +2P +9/2 +9 +13 +\(6, 3\)", table)
    assert re.search(r"add +-P +7P .* \(0, 6\)", table)
    assert "040006" in ecbench(*flags, 7, "--encoding", "sec1").stdout
    assert ecbench.rows(*flags, 7)[-1]["point"] == "040006"
    assert ecbench("mul", "--curve", TEXTBOOK, 7).stdout == "040006\n"
    latex = ecbench(*flags, 7, "--format", "latex").stdout
    assert "y$^{2}$ = x$^{3}$ + 2x" in latex and "9/2 & 9 & 13" in latex and "$-$P" in latex
    page = ecbench(*flags, 7, "--format", "html").stdout
    assert "<td>(0, 6)</td>" in page and "y^2 = x^3 + 2x + 2 mod 17" in page


@pytest.mark.parametrize(
    ("curve", "equation"),
    [
        ("{p: 13, a: 0, b: 1}", "y^2 = x^3 + 1 mod 13"),
        ("{p: 61, a: 1, d: 2}", "x^2 + y^2 = 1 + 2x^2y^2 mod 61"),
        ("{form: montgomery, p: 13, A: 5, B: 2}", "2y^2 = x^3 + 5x^2 + x mod 13"),
        ("{p: 19, a1: 1, a3: 1, a4: 3, a6: 5}", "y^2 + xy + y = x^3 + 3x + 5 mod 19"),
        ("{poly: [4, 1, 0], a: 3, b: 1}", "x^3 + 3x^2 + 1 over GF(2^4) with t^4 + t + 1 = 0"),
    ],
)
def test_a_small_curve_shows_its_equation_with_its_numbers(ecbench, curve, equation):
    assert equation in ecbench("curve", curve).stdout
    assert equation in ecbench("curve", curve, "--points").stdout


def test_the_addition_table_is_a_square_that_loses_no_column(ecbench):
    lines = ecbench("curve", "{p: 5, a: 1, b: 0}", "--table").stdout.splitlines()
    assert re.split(r"  +", lines[4]) == ["(0, 0)", "(0, 0)", "O", "(3, 0)", "(2, 0)"]
    for form, width in [("table", "60"), ("table", ""), ("latex", ""), ("markdown", "60")]:
        printed = ecbench("curve", TEXTBOOK, "--table", "--format", form, env={"COLUMNS": width})
        assert printed.stdout.count("(16, 13)") >= 19 + 2, form
    assert "limit of 64" in ecbench.error("curve", "{p: 97, a: 2, b: 3}", "--table")
