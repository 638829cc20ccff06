"""Each spec in the manual compiles, and each link in it leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import click
import pytest

from ashdsl.backends.js.printer import print_js
from ashdsl.backends.python.printer import print_python
from ashdsl.check.checker import check_text
from ashdsl.cli import ashdsl
from ashdsl.lower.program import lower
from ashdsl.pipeline.building.built import FILES
from tests.conftest import ROOT
from tests.manual.pages import FENCE, PAGES, blocks, read

SPECS = [block for page in PAGES for block in blocks(page) if block.language == "ash"]


def test_the_blocks_are_found():
    assert len(SPECS) > 15


@pytest.mark.parametrize("block", SPECS, ids=lambda block: block.place)
def test_a_spec_compiles(block):
    program = lower(check_text(block.text).require())
    compile(print_python(program), block.place, "exec")
    assert "export { start" in print_js(program)


def test_the_command_line_page_has_every_command_and_generated_file():
    page = read("docs/cli.md")
    listed = re.findall(
        r"`(\w+)[^`]*`", "".join(re.findall(r"^\|[^|]*", page.partition("\n## ")[0], re.MULTILINE))
    )
    assert set(listed) == set(ashdsl.list_commands(click.Context(ashdsl)))
    assert [name for name in FILES if f"`{name}`" not in page] == []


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
