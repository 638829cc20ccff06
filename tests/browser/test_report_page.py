import re

import pytest
from playwright.sync_api import expect

from ashdsl.web.chromium import watch
from tests.report.running import PATIENCE, running, save_by_rename
from tests.report.samples import HOSTILE, ORCHARD, SHOP, TITLES

SLOW = {"timeout": PATIENCE * 1000}


@pytest.fixture
def report(project):
    """Alone in its folder, with nothing built."""
    project.run("report", project.write("odd.ash", HOSTILE), "-o", "sent/report.html", "--states", 200)
    return (project.root / "sent/report.html").as_uri()


def test_the_report_works_offline_and_its_links_open_the_run(browser, project, report):
    complaints = []
    with browser.new_context(offline=True, locale="en-US") as context:
        context.on("page", lambda page: watch(page, complaints))
        page = context.new_page()
        page.goto(report)
        assert (
            page.locator("main b:not(.warnings b, code > b), aside img, main img, main script").count() == 0
        )
        table = page.locator("#study-each table").nth(1)
        assert table.locator("td:first-child").all_inner_texts() == [
            f"{t} c{n}" for n, t in enumerate(TITLES)
        ]
        assert (
            "__proto__" in page.locator(".listing", has_text="Never played or held in 40 runs").inner_text()
        )
        assert "<img src=x" in page.locator(".listing", has_text="Lines never shown").inner_text()

        def column():
            cells = table.locator("td:nth-child(2)").evaluate_all("cells => cells.map(c => c.dataset.value)")
            return [int(value) for value in cells]

        def right_edge(locator):
            box = locator.first.bounding_box()
            return round(box["x"] + box["width"])

        assert right_edge(table.locator("th.number button")) == right_edge(table.locator("td.number a"))

        values = column()
        table.get_by_role("button", name="uses").click()
        assert column() == sorted(values, reverse=True)
        table.get_by_role("button", name="uses").click()
        page.reload()
        assert column() == sorted(values) != values

        with context.expect_page() as opened:
            page.locator("#rounds-steps tbody tr").nth(1).locator("a").first.click()
        opened.value.wait_for_function("globalThis.__ashdeck?.canvasDrawn")
        shown = opened.value.evaluate("__ashdeck.snapshot()")
    assert complaints == []
    assert shown == project.json("measure", "odd.ash", "steps")["rows"][0]["digest"]


def test_a_chinese_phone_gets_chinese_that_fits(browser, report):
    with browser.new_page(locale="zh-CN", viewport={"width": 360, "height": 700}) as page:
        page.goto(report)
        text = page.locator("body").inner_text()
        assert "策略 random" in text and "policy" not in text
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        review = page.locator("#review table").first
        assert review.bounding_box()["width"] < 360
        assert review.locator(".drift").first.get_attribute("data-header") == "级别"


@pytest.fixture
def orchard(project):
    project.write("果园.jsonl", '{"commands": ["pay"]}\n{"commands": ["walk"]}')
    more = """
study 回放 { play = year; replay = "果园.jsonl"; metric n = runs; threshold n >= 1 }
loop 利息 { start = 100; gain = 900; delay = 1; inject = 20; turns = 20; shrink = 1 to 2 }
sweep 利率 of 利息 { 利息.gain in [500, 990, 1000, 1100]; 利息.delay in [0, 1] }
channel 疲劳 { start = 0; limit >= 1; charge 败 on loss = 1 }
"""
    project.run("report", project.write("果园.ash", ORCHARD + more), "-o", "果园.html", "--states", 300)
    return (project.root / "果园.html").as_uri()


def test_the_chinese_page_has_no_english_but_the_specs_own(browser, project, orchard):
    with browser.new_page(locale="zh-CN", viewport={"width": 360, "height": 700}) as page:
        page.goto(orchard)
        assert page.locator("aside .step").first.bounding_box()["y"] < 700
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.evaluate("document.querySelectorAll('code').forEach((code) => code.remove())")
        text = page.locator("body").inner_text() + " ".join(
            page.locator("figure:visible text").all_text_contents()
        )
        text += " ".join(page.locator("a[title]").evaluate_all("links => links.map((link) => link.title)"))
    own = {*re.findall("[A-Za-z]+", ORCHARD), "gain", "delay", "inject", "turns", "start", "jsonl", "ash"}
    names = {"OK", "DRIFT", "CROSS", "CSV", "true", "false", "none", "unknownCommand"}
    assert "色带下界" in text and "游玩记录不再适用" in text
    assert set(re.findall("[A-Za-z]{2,}", text)) - own - names == set()


def test_a_branch_of_the_graph_opens_a_run_that_took_it(browser, orchard):
    with browser.new_context(locale="en-US") as context:
        page = context.new_page()
        page.goto(orchard)
        with context.expect_page() as opened:
            page.locator("#study-harvest figure a:visible", has_text="pay").click()
        opened.value.wait_for_url(re.compile(r"moves=walk.*pay"))


def test_intervals_sort_by_their_numbers(browser, orchard):
    with browser.new_page(locale="en-US") as page:
        page.goto(orchard)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        table = page.locator("#review table").first
        table.get_by_role("button", name="95% interval").click()
        texts = table.locator("td:nth-child(7)").all_inner_texts()
    middles = [sum(map(int, text.split(" … "))) for text in texts if text]
    assert middles == sorted(middles) and middles[0] < 0 < middles[-1] and not texts[-1]


def test_serve_keeps_the_place_and_shows_an_error_over_the_last_good_page(browser, project):
    spec = project.example("minimal")
    good = project.read(spec)
    with (
        running(project, "serve", spec, "--port", "0", "--states", "0") as serve,
        browser.new_context() as context,
    ):
        address = serve.until("Prototype:").split()[-1]
        game, report = context.new_page(), context.new_page()
        report.goto(address.replace("prototype", "report"))
        game.goto(f"{address}#entry=combat&seed=7&moves=e")
        game.wait_for_function("globalThis.__ashdeck?.snapshot().playerHp === 26", **SLOW)
        value = report.locator("#study-margin td.number").first
        expect(value).to_have_text("870", **SLOW)
        report.evaluate("scrollTo(0, 300)")

        save_by_rename(project, spec, good + "set params.enemyHp = </script>")
        for page in (game, report):
            expect(page.locator("ashdsl-live [role=alert]")).to_contain_text("= </script>", **SLOW)
        assert value.inner_text() == "870"

        save_by_rename(project, spec, good + "set params.enemyHp = 24\nset params.enemyAttack = 5")
        game.wait_for_function("globalThis.__ashdeck?.snapshot().playerHp === 25", **SLOW)
        expect(value).to_have_text("363", **SLOW)
        expect(report.locator("ashdsl-live [role=alert]")).to_be_hidden()
        report.wait_for_function("Math.abs(scrollY - 300) < 40")
    assert project.files() == {}


def test_an_impacts_link_opens_one_seed_with_and_without_the_design(browser, project):
    project.run("report", project.write("shop.ash", SHOP), "-o", "shop.html", "--states", 0)
    complaints = []
    with browser.new_page(locale="en-US") as page:
        watch(page, complaints)
        page.goto((project.root / "shop.html").as_uri())
        for title, purses in (("<i>Ruby</i>", [9, 5]), ("Gold", [5, 1])):
            page.locator("#impact-worth tr", has_text=title).get_by_role("link").click()
            assert page.locator("#pair b").all_inner_texts() == [f"with {title}", f"without {title}"]
            for frame, purse in zip(page.locator("#pair iframe").element_handles(), purses, strict=True):
                frame.content_frame().wait_for_function(f"globalThis.__ashdeck?.snapshot().purse === {purse}")
            page.get_by_role("button", name="Close").click()
    assert complaints == []
