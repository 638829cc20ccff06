"""Each spec in the manual compiles and passes its tests, and each link in it leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import click
import pytest

from ashdsl import builtins
from ashdsl.backends.js.printer import print_js
from ashdsl.backends.python.printer import print_python
from ashdsl.cli import ashdsl
from ashdsl.pipeline.building.built import FILES
from ashdsl.wording.chinese import catalogue
from tests.conftest import ROOT
from tests.manual.pages import FENCE, PAGES, blocks, read
from tests.manual.playing import failures
from tests.parity.targets import build_text

SPECS = [block for page in PAGES for block in blocks(page) if block.language == "ash"]


def test_the_blocks_are_found():
    assert len(SPECS) > 15


@pytest.mark.parametrize("block", SPECS, ids=lambda block: block.place)
def test_a_spec_compiles_and_passes_its_tests(block):
    built = build_text(block.text)
    compile(print_python(built.program), block.place, "exec")
    assert "export { start" in print_js(built.program)
    assert failures(built, built.spec.tests) == []


def test_the_command_line_page_has_every_command_and_generated_file():
    page = read("docs/cli.md")
    listed = re.findall(
        r"`(\w+)[^`]*`", "".join(re.findall(r"^\|[^|]*", page.partition("\n## ")[0], re.MULTILINE))
    )
    assert set(listed) == set(ashdsl.list_commands(click.Context(ashdsl)))
    assert [name for name in FILES if f"`{name}`" not in page] == []


def test_the_front_page_lists_each_part_of_the_language():
    parts = {page.removeprefix("docs/") for page in PAGES if page.startswith("docs/language/")}
    assert set(re.findall(r"\((language/\w+\.md)\)", read("docs/language.md"))) == parts


@pytest.mark.parametrize("readme", ["README.md", "README.zh.md"])
def test_a_readme_leads_to_each_page(readme):
    pages = [page for page in PAGES if re.fullmatch(r"docs/[\w-]+\.md", page)]
    missing = [
        page for page in pages if not re.search(rf"\({page.removesuffix('.md')}(\.zh)?\.md", read(readme))
    ]
    assert missing == []


def test_the_limits_page_has_each_fault_and_each_limit_of_a_run():
    page = read("docs/limits.md")
    assert set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE)) == set(builtins.FAULTS)
    numbers = {number for limit in builtins.Limit for number in re.findall(r"\d[\d,]*\d", limit.value[0])}
    numbers |= {f"{builtins.MAX_ELEMENTS:,}", f"{builtins.MAX_ZONES_IN_ARRAY:,}"}
    assert [number for number in numbers if f"| {number} |" not in page] == []


def test_the_language_names_each_built_in():
    text = "".join(read(page) for page in PAGES if page.startswith("docs/language/"))
    names = [*builtins.FUNCTIONS, *builtins.LOOKUPS, *builtins.QUERIES, *builtins.AGGREGATES]
    assert [name for name in names if f"`{name}(" not in text] == []


def test_the_glossary_has_the_chinese_of_the_report():
    terms = dict(re.findall(r"^\| \[(.*?)\]\S* \| (\S+) \|", read("docs/glossary.md"), re.MULTILINE))
    report = catalogue()
    # The report's column of that name is what `explore` found.
    shared = (terms.keys() & report.keys()) - {"answer"}
    assert len(shared) > 10
    assert [term for term in shared if report[term] not in terms[term].split("，")] == []


def test_nothing_says_to_install_by_name():
    """ashdsl is not on PyPI, so that would fetch somebody else's package."""
    files = [*(ROOT / page for page in PAGES), *(ROOT / "ashdsl").rglob("*.py")]
    assert [
        path for path in files if re.search(r"install ['\"]?ashdsl['\"`\[]", path.read_text("utf-8"))
    ] == []


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", read(page)))
    broken = []
    for link in re.findall(r'(?:\]\(|(?:src|href)=")([^)"\s]+)', prose):
        address = urlsplit(link)
        target = (ROOT / page).parent / unquote(address.path) if address.path else ROOT / page
        if address.scheme:
            continue
        if not target.exists() or (address.fragment and unquote(address.fragment) not in anchors(target)):
            broken.append(link)
    assert broken == []
