"""Plots and the HTML page."""

import shutil
from xml.etree import ElementTree

import pytest
from browser import Browser
from sample_rows import AWKWARD_NAMES, analysis, benchmark, document, reproduction

needs_gnuplot = pytest.mark.skipif(not shutil.which("gnuplot"), reason="gnuplot is not installed")
KINDS = set("history bars heatmap phases width pareto batch weights chain figure table".split())
NAME = "<b>x</b> 50%_& </script>"


def rows_for_every_plot(scale=1):
    rows = [
        benchmark(
            f"wnaf:w={w}",
            scale * (1e5 + 3000 * (w - 5) ** 2 + extra),
            experiment=NAME,
            coordinates=coordinates,
            table_bytes=24 * 2**w,
        )
        for w in range(2, 8)
        for coordinates, extra in [("jacobian", 0), ("modified-jacobian", 9000)]
    ]
    rows.append(benchmark("library", 2e5, experiment=NAME, backend="openssl", coordinates=None))
    for batch in [1, 100, 10000]:
        cell = {"workload": "fixed-base", "batch": batch, "amortized_cycles": 2e5 + 9e6 / batch}
        rows.append(benchmark("comb", 2e5, id=f"fixed-base/P-256/comb/batch={batch}", **cell))
    chain = {
        "states": [{"name": "0", "stationary": "2/3"}, {"name": "1", "stationary": "1/3"}],
        "transitions": [
            {"from": start, "to": end, "probability": probability}
            for start, end, probability in [(0, 0, "1/2"), (0, 1, "1/2"), (1, 0, "1")]
        ],
    }
    rows += [analysis(chain=chain), reproduction(verdict="erratum", published="1/4", note=NAME)]
    axes = {"table": "figure1", "x_label": "bits", "y_label": "additions", "series": "NAF"}
    return rows + [reproduction(str(x), x=x, published=x, measured=x + 1, **axes) for x in [4, 9]]


@pytest.fixture
def files(ecbench):
    scales = {"old.json": 1.2, "new.json": 1}
    return [ecbench.write(name, document(rows_for_every_plot(by))) for name, by in scales.items()]


def texts_in(path):
    return [text.strip() for text in ElementTree.parse(path).getroot().itertext() if text.strip()]


@needs_gnuplot
def test_each_plot_is_a_file(ecbench, files):
    done = ecbench("report", *files, "--plot-dir", "plots", "--quiet")
    assert done.stdout == done.stderr == ""
    plots = {path.stem: texts_in(path) for path in (ecbench.folder / "plots").iterdir()}
    assert {name.split("-")[0] for name in plots} == KINDS
    assert {"0 (2/3)", "1/2"} <= set(plots["chain-binary"])
    assert {"+33.3%", "erratum"} <= set(plots["table-doe2026-table1"])


@needs_gnuplot
def test_message_lengths_and_changes_are_plotted(ecbench, files):
    lengths = ("--message-bytes", 10, "--message-bytes", 500)
    ecbench("run", "--workload", "elgamal-decrypt", *lengths, "--measure", "counts", "-o", "m.svg")
    assert "message (bytes)" in texts_in(ecbench.folder / "m.svg")
    ecbench("compare", *files, "-o", "c.svg")
    assert {"Change in cycles", "-16.7%"} <= set(texts_in(ecbench.folder / "c.svg"))


@needs_gnuplot
def test_the_pareto_front_names_only_the_unbeaten(ecbench, files):
    ecbench("report", files[1], "--plot", "pareto", "-o", "front.svg")
    names = {text for text in texts_in(ecbench.folder / "front.svg") if text.startswith("wnaf")}
    assert names == {f"wnaf:w={w}, jacobian" for w in [2, 3, 4, 5]}
    assert "(valid: " in ecbench.error("report", files[1], "--plot", "x", "-o", "front.svg")


@needs_gnuplot
def test_names_stay_text_in_svg(ecbench):
    rows = [benchmark(name, experiment=name[::-1]) for name in [*AWKWARD_NAMES, "~0~ %s @a"]]
    ecbench("report", ecbench.write("a.json", document(rows)), "-o", "a.svg")
    assert {row["algorithm"] for row in rows} <= set(texts_in(ecbench.folder / "a.svg"))


def test_without_gnuplot_it_says_what_to_install(ecbench, files):
    bare = {"PATH": str(ecbench.folder)}
    assert "gnuplot-nox" in ecbench.error("report", files[0], "-o", "a.svg", env=bare)
    assert "gnuplot-nox" in ecbench("report", files[0], "-o", "a.html", env=bare).stderr
    assert "wins with" in (ecbench.folder / "a.html").read_text()


@pytest.fixture
def browser(tmp_path):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    opened = Browser(tmp_path / "profile")
    yield opened
    opened.close()


@needs_gnuplot
def test_the_page_works_offline_in_a_browser(ecbench, files, browser):
    page = ecbench.folder / "report.html"
    ecbench("report", *files, "-o", page)
    browser.open(page, width=375)

    def each(selector, expression="e.textContent"):
        return browser.evaluate(
            f"[...document.querySelectorAll('{selector}')].map(e => {expression})"
        )

    first = each("#findings li")[0]
    assert NAME in first and "wnaf:w=5, jacobian wins with 100,000 cycles" in first
    assert "openssl, takes 2.00×" in first and each("b") == []
    assert set(each("figure", "e.dataset.kind")) == KINDS
    assert min(each("figure > svg", "e.getBoundingClientRect().height")) > 80
    assert min(each("figure > svg", "e.querySelectorAll('path').length")) > 3
    assert browser.evaluate("document.documentElement.scrollWidth") <= 375

    browser.evaluate("document.getElementById('filter').focus()")
    browser.call("Input.insertText", text="NEW.json w=7")
    column = each("#rows th").index("cycles") + 1
    for order in [["112,000", "121,000"], ["121,000", "112,000"]]:
        each(f"#rows th:nth-child({column}) button", "e.click()")
        assert each(f"#rows td:nth-child({column})") == order

    problems = ["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"]
    assert browser.events_named(*problems) == []
    requests = [
        event["request"]["url"] for event in browser.events_named("Network.requestWillBeSent")
    ]
    assert [url for url in requests if not url.startswith("data:")] == [page.as_uri()]
