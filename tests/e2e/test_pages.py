"""The HTML pages in headless Chromium, all in one browser."""

import json
import shutil

import pytest
from browser import Browser
from conftest import ROOT, SANITIZED
from sample_rows import benchmark, document, reproduction
from test_report import (
    KINDS,
    NAME,
    needs_gnuplot,
    needs_poppler,
    pdf_text,
    rows_for_every_plot,
    texts_in,
)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    opened = Browser(tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


@pytest.fixture
def page(ecbench, browser):
    """Opens the report of some files of rows. At the end, the page must have raised no error."""

    def show(*files, flags=(), width=1280):
        paths = [ecbench.write(f"v{i}.json", document(rows)) for i, rows in enumerate(files)]
        ecbench("report", *paths, *flags, "-o", "page.html")
        browser.open(ecbench.folder / "page.html", width)
        return browser

    yield show
    problems = ["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"]
    assert browser.events_named(*problems) == []


def column(browser, name):
    return browser.each(f"#rows td:nth-child({browser.each('#rows th').index(name) + 1})")


def sort_by(browser, name):
    browser.click(f"#rows th:nth-child({browser.each('#rows th').index(name) + 1}) button")


def windows():
    yardstick = "single/variable-base/P-256/comb/auto/auto"
    names = ["comb", *(f"wnaf:w={w}" for w in range(8, 12))]
    return [benchmark(name, 1e5 + 1000 * i, reference=yardstick) for i, name in enumerate(names)]


@needs_gnuplot
def test_every_plot_is_whole_on_a_phone_and_nothing_is_fetched(ecbench, page):
    long = "optimal-joint:table=" + "/".join(f"{i}P+{i + 1}Q" for i in range(9))
    extra = [benchmark(long, 9e4, experiment=NAME, curve=name) for name in ["P-256", "W" * 30]]
    browser = page(rows_for_every_plot(1.2) + extra, rows_for_every_plot() + extra, width=375)
    browser.each("details", "e.open = true")
    assert set(browser.each("figure", "e.dataset.kind")) == KINDS
    assert browser.each("b") == [] and NAME in browser.each("#findings")[0]
    assert browser.evaluate("document.documentElement.scrollWidth") <= 375
    outside = """{
      const [inner, outer] = [e, e.closest('svg')].map((part) => part.getBoundingClientRect());
      const over = Math.max(outer.left - inner.left, inner.right - outer.right,
                            outer.top - inner.top, inner.bottom - outer.bottom);
      return e.textContent.trim() && over > 0.5 ? e.textContent : null;
    }"""
    assert [text for text in browser.each("figure text", outside) if text] == []
    sent = [event["request"]["url"] for event in browser.events_named("Network.requestWillBeSent")]
    assert [url for url in sent if not url.startswith("data:")] == [
        (ecbench.folder / "page.html").as_uri()
    ]


def test_the_filter_reads_only_what_is_shown(page):
    browser = page(windows())
    browser.type("#filter", "COMB p-256")
    assert column(browser, "algorithm") == ["comb"]
    browser.click("#chooser summary")
    browser.click("#columns [name=reference]")
    assert len(column(browser, "reference")) == 5


def test_mixed_columns_sort_by_value(page):
    values = ["1/3", 10, "<1", 9.5, None, "209/432", 100]
    browser = page([reproduction(str(i), published=value) for i, value in enumerate(values)])
    sort_by(browser, "published")
    assert column(browser, "published") == ["1/3", "209/432", "9.5", "10", "100", "<1", ""]
    sort_by(browser, "published")
    assert column(browser, "published") == ["100", "10", "9.5", "209/432", "1/3", "<1", ""]


def test_back_brings_the_controls_and_the_rows_back_together(ecbench, page):
    browser = page(windows())
    browser.type("#filter", "w=1")
    for _ in range(2):
        sort_by(browser, "algorithm")
    browser.open(ecbench.write("other.html", "<title>Elsewhere</title>"))
    browser.events.clear()
    browser.evaluate("setTimeout(() => history.back(), 50)")
    browser.wait_for("Page.loadEventFired")
    assert browser.each("#filter", "e.value") == ["w=1"]
    assert column(browser, "algorithm") == ["wnaf:w=11", "wnaf:w=10"]


def test_the_table_fits_and_keeps_its_header_and_first_column(page):
    browser = page([benchmark(f"wnaf:w={w}") for w in range(90)])
    assert browser.each(".tall", "e.scrollWidth - e.clientWidth") == [0]
    browser.each("#columns input:not(:checked)", "e.click()")
    assert browser.each(".tall", "(e.scrollTo(900, 900), [e.scrollLeft, e.scrollTop])") == [
        [900] * 2
    ]
    (left, top) = browser.each(".tall", "['left', 'top'].map(s => e.getBoundingClientRect()[s])")[0]
    assert set(browser.each("#rows td:first-child", "e.getBoundingClientRect().left")) == {left}
    assert set(browser.each("#rows th", "e.getBoundingClientRect().top")) == {top}


def test_the_legend_explains_each_heading(page):
    browser = page([benchmark("naf"), benchmark("mof", 2e5, ratio_low=1.9, ratio_high=2.1)])
    legend = dict(zip(browser.each("#legend dt"), browser.each("#legend dd"), strict=True))
    assert set(browser.each("#tables th.number")) >= {"M", "S", "weight", "peak", "±"}
    assert set(browser.each("#tables th.number") + browser.each("#rows th")) <= set(legend)
    assert "squarings" in legend["S"] and "bytes" in legend["peak_bytes"]


@needs_gnuplot
def test_a_plot_is_saved(ecbench, page):
    browser = page(windows())
    browser.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(ecbench.folder))
    name = browser.each("figure", "e.id")[0]
    for place in [1, 2]:
        browser.events.clear()
        browser.click(f"figure button:nth-child({place})")
        browser.wait_for("Page.downloadProgress", state="completed")
    assert {"comb", "wnaf:w=11"} <= set(texts_in(ecbench.folder / f"{name}.svg"))
    assert (ecbench.folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")


@needs_poppler
def test_printing_drops_no_row_column_or_fold(page):
    rows = [benchmark(f"m{i}x", 1e5 + i, peak_bytes=7000 + i) for i in range(110)]
    browser = page([*rows, reproduction("folded away")])
    browser.each("#columns input:not(:checked)", "e.click()")
    text = pdf_text(browser.printed(), "-raw")
    wanted = ["m109x", "7,109", "folded away", "scratch_bytes", "A processor", "gcc 12"]
    assert [part for part in wanted if part not in text] == []
    assert len(browser.each("#rows tbody tr")) == 100 and browser.each("#record [open]") == []


def test_a_claim_links_to_its_cells(ecbench, browser):
    ecbench("reproduce", "chen2023/table4", "-o", "paper.html")
    browser.open(ecbench.folder / "paper.html")
    assert browser.each(".answer") == ["Of 2 claims, 1 holds and 1 fails."]
    browser.click("#claim-1-2 summary a")
    assert browser.each("#findings [open] .claim") == ["JSF-5 needs 1/3 additions a bit"]
    assert browser.each("#findings [open] td")[:4] == ["JSF-5", "1/3", "2/5", "2/5"]


@pytest.mark.skipif(SANITIZED, reason="the page is the same, and slow to write")
@pytest.mark.timed
def test_ten_thousand_rows_filter_within_a_second(page):
    saved = json.loads((ROOT / "tests/fixtures/release-0.1.0/results/run.json").read_text())
    rows = [{**saved["results"][0], **benchmark(f"m{i}x", 1e5 + i)} for i in range(10_000)]
    browser = page(rows)
    # The page's own processor time, which a busy machine does not lengthen.
    browser.call("Performance.enable", timeDomain="threadTicks")

    def seconds():
        metrics = browser.call("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    start = seconds()
    browser.type("#filter", "m999")
    assert len(browser.each("#rows tbody tr", "e.offsetHeight")) == 11
    assert 0 < seconds() - start < 1
