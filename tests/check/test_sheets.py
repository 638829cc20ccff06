import csv
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources
from ashdsl.check.tunables.constants import tunable_values

KIND = """
use "std:combat"
enum rarity { common; veryRare }
amend kind card { tier = common; burnsUp = false }
enum room { plain; vault }
# @zh tier = 稀有度
# @zh burnsUp = 烧毁
# @zh common = 普通
# @zh plain = 普通
# @zh veryRare = 极稀有
"""
ROWS = [
    ["name", "title", "text", "cost", "damage", "tier", "burnsUp"],
    ["strike", "打击", 'Deal {self.damage}; "ow",\nthen draw', 1, 1200, "common", False],
    ["诅咒", None, None, None, -5, "veryRare", True],
]
DESIGNS = [
    ("strike", "打击", ["Deal ", '; "ow",\nthen draw'], 1, 1200, "common", False),
    ("诅咒", None, None, 0, -5, "veryRare", True),
]


def as_csv(rows, encoding="utf-8", **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(merge="", formats=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for area in merge.split():
            sheet.merge_cells(area)
        for cell, number_format in dict(formats).items():
            sheet[cell].number_format = number_format
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def rewritten(workbook, *changes):
    """For what other programs write, and openpyxl does not."""
    parts, out = zipfile.ZipFile(io.BytesIO(workbook)), io.BytesIO()
    texts = {name: parts.read(name).decode() for name in parts.namelist()}
    for old, new in changes:
        assert any(old in text for text in texts.values())
        texts = {name: text.replace(old, new) for name, text in texts.items()}
    with zipfile.ZipFile(out, "w") as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return out.getvalue()


def with_xml(column, xml, *changes):
    """A workbook in which the first design's cell holds this."""
    return rewritten(as_xlsx(Deck=with_cell(column, 77)), (' t="n"><v>77</v>', xml), *changes)


def checked(data, file="cards.csv", more=""):
    text = f'{KIND}card from "{file}"\n{more}'.encode()
    return check(read_sources(Path("spec.ash"), lambda path: text if path.suffix == ".ash" else data))


def designs(result):
    spec = result.require()
    values = tunable_values(spec, {})
    return [
        (
            design.name,
            design.title,
            design.text and [part for part in design.text.body[0].value.parts if isinstance(part, str)],
            *(values[f"{design.name}.{stat}"] for stat in ROWS[0][3:]),
        )
        for design in spec.kinds[0].designs
    ]


def with_cell(column, value):
    row = list(ROWS[1])
    row[ROWS[0].index(column)] = value
    return [ROWS[0], row, ROWS[2]]


UNTIDY = [
    ["All my cards, by name", None],
    [],
    [None, " Name ", "TITLE", "Text", "Cost", "damage ", "Tier", "Burns\nup", "# art"],
    [None, " strike", *ROWS[1][1:3], "1.0", "1200.00", "Common", "FALSE", "red"],
    [None] * 9,
    [None, "# Curses"],
    [None, "诅咒", None, None, " ", "−5", "Very rare", "是"],
]
LABELS = ["名称", "标题", "描述", "费用", "伤害", "稀有度", "烧毁"]
CHINESE = [LABELS, [*ROWS[1][:5], "普通", "否"], [*ROWS[2][:5], "极稀有", "是"]]
HEADED = [ROWS[0], ["Attacks"], ROWS[1], ["诅咒牌"], [], ROWS[2]]
FILTER = '<autoFilter ref="1:1"/><dataValidations><dataValidation sqref="F:F"/></dataValidations>'
RECALCULATED = ('calcId="124519"', 'calcId="191029"')
FORMS = {
    "merged headings": as_xlsx(Deck=HEADED, merge="A2:G2 A4:B5"),
    "headings merged along the whole row": rewritten(
        as_xlsx(Deck=HEADED, merge="A2:G2 A4:G4"), ("A2:G2", "2:2"), ("A4:G4", "A4:XFD4")
    ),
    "headings beside a merged note": as_xlsx(
        Deck=[["# act", *ROWS[0]], [1, "Attacks"], [None, *ROWS[1]], [2, *ROWS[2]]], merge="A2:A3 B2:H2"
    ),
    "rows marked in a column of their own": as_csv(
        [[None, *ROWS[0]], ["##type", "string"], [None, *ROWS[1]], ["#", "old", "旧"], [None, *ROWS[2]]]
    ),
    "labels marked in the first cell": as_csv(
        [["# id", *ROWS[0]], ["#int", "string", "", "", "int", "int"], ["#1", *ROWS[1]], ["#2", *ROWS[2]]]
    ),
    "filtered": rewritten(
        as_xlsx(Deck=ROWS), ("</sheetData>", f"</sheetData>{FILTER}"), ('<row r="3"', '<row hidden="1" r="3"')
    ),
    "a formula's result": with_xml("damage", "><f>D2*1200</f><v>1200</v>"),
    "a formula that gives no text": with_xml("tier", ' t="str"><f>""</f><v></v>'),
    "a formula that gives 0": with_xml("burnsUp", "><f>D2-1</f><v>0</v>", RECALCULATED),
    "a percent sign that does not scale": as_xlsx(
        Deck=ROWS, formats={"D2": '0"%"', "E2": "0_%", "E3": r"0\%"}
    ),
    "in Chinese": as_csv(CHINESE),
    "sheet named in Chinese": as_xlsx(旧=CHINESE[:2], 卡牌=CHINESE),
    "labels above": as_csv([LABELS, *ROWS]),
    "labels below": as_csv([ROWS[0], LABELS, *ROWS[1:]]),
    "plain": as_csv(ROWS),
    "bom": as_csv(ROWS, "utf-8-sig"),
    "gb18030": as_csv(ROWS, "gb18030"),
    "utf-16 with tabs": as_csv(ROWS, "utf-16", delimiter="\t"),
    "semicolons": b"sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "columns reversed": as_csv([row[::-1] for row in ROWS]),
    "header repeated": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "untidy": as_csv(UNTIDY),
    "untidy with semicolons": as_csv(UNTIDY, delimiter=";"),
    "workbook": as_xlsx(Sheet1=ROWS),
    "untidy workbook": as_xlsx(notes=[["name", "phone"], ["Ann", 1]], deck=UNTIDY),
    "sheet named for the kind": as_xlsx(old=ROWS[:2], Cards=ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_saving_gives_the_same_designs(form):
    result = checked(FORMS[form])
    assert designs(result) == DESIGNS
    assert {each.code for each in result.diagnostics} <= {"UNREAD_TUNABLE", "GUESSED_ENCODING"}


@pytest.mark.parametrize(
    ("cell", "separator", "value"),
    [
        ("1,200", ",", 1200),
        ("5.000", ",", 5),
        ("5,0", ";", 5),
        ("1.200,00", ";", 1200),
        ("1 200", ";", 1200),
        ("1.2E+03", ",", 1200),
        ("(5)", ",", -5),
        ("+５", ",", 5),
        ("params.enemyHp + self.cost", ",", 21),
    ],
)
def test_a_number_as_it_is_spelt(cell, separator, value):
    assert designs(checked(as_csv(with_cell("damage", cell), delimiter=separator)))[0][4] == value


@pytest.mark.parametrize(
    ("column", "cell", "says"),
    [
        ("damage", "2.5", "column E (damage): `2.5` is not a whole number"),
        ("damage", "1-2", "is not a whole number"),
        ("damage", "lots", "is not a whole number"),
        ("damage", "25%", "per mille"),
        ("damage", "1.200", "in some countries"),
        ("damage", "1e13", "10¹²"),
        ("damage", "TRUE", "a number is needed"),
        ("damage", "#DIV/0!", "formula"),
        ("burnsUp", "maybe", "TRUE or FALSE"),
        ("tier", "comon", "Did you mean `common`?"),
        ("text", "Deal {self.damge}", "Did you mean `damage`?"),
        ("text", "Deal {", "never closed"),
        ("name", "Heavy strike", "`heavyStrike`"),
        ("name", "", "no name"),
        ("name", "hand", "already the name of a zone"),
    ],
)
def test_a_wrong_cell_is_named(column, cell, says):
    (error,) = checked(as_csv([[], *with_cell(column, cell)], delimiter=";")).diagnostics
    assert error.render().startswith("cards.csv:3:")
    assert error.message.startswith("In row 3, column ")
    assert says in error.render()


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (as_xlsx(Deck=with_cell("cost", datetime.date(2024, 1, 2))), "sheet 'Deck', row 2, column D (cost)"),
        (as_xlsx(Deck=with_cell("cost", "=1+1")), "saved without its result"),
        (with_xml("cost", '><f t="shared" si="0"/>'), "D (cost): This formula was saved without"),
        (with_xml("title", ' t="str"><f>A2</f>'), "B (title): This formula was saved without"),
        (with_xml("cost", "><f>1+1</f><v>0</v>"), "D (cost): This formula was saved without"),
        (as_xlsx(Deck=[["name", "cost"], ["a", "=1+1"]]), "B (cost): This formula was saved without"),
        (as_xlsx(Deck=[["name", "=Z1"], ["a", 1]]), "row 1, column B (#UNCOMPUTED!): This formula"),
        (as_xlsx(Deck=[["=Z1"], ["=Z2"]]), "recalculate the file"),
        (as_xlsx(Deck=ROWS, formats={"D2": "0.0%;[Red]-0.0%"}), "`100%` is not a whole number"),
        (rewritten(as_xlsx(Deck=ROWS, formats={"E2": "mm-dd-yy"}), ('Id="14"', 'Id="58"')), "holds a date"),
        (as_xlsx(Deck=with_cell("damage", "12.000")), "in some countries"),
        (b"name,cost\na,1\nTotal,1\n# Average,1", "last row looks like a total"),
        (as_xlsx(One=ROWS, Two=ROWS), 'card from "cards.csv#One"'),
        (as_xlsx(Deck=ROWS)[:-99], "damaged"),
        (b"\xd0\xcf\x11\xe0", ".xls"),
        (b"", "No row has the header `name`"),
        (b"name,damge\na,1", "Did you mean `damage`?"),
        (b"name,cost,Cost\na,1,2", "two columns"),
        (b"name,title\na,One, two", "row 2, column C: This cell is beyond"),
        (b'name,title\na,"One\nb,Two', "Row 2 has a quote"),
        (b"name,cost\na,1\nTotal,1", "looks like a total"),
        ("name,cost,damage\n代号,花费,威力\na,1,2".encode(), "Start its name with `#`"),
        (b"name,cost,damage\nstring,int,int\na,1,2", "Start its name with `#`"),
        (b"# id,name,cost,damage\n#1,a,few,many", "looks like labels"),
        ("name,費用\na,1".encode(), "Did you mean `费用`?"),
        ("name,名称\na,甲".encode(), "goes under `title`"),
        ("name\n斩+\n斩\n斩2".encode(), "Write `斩3` here"),
        ("name,title\na,Épée légère".encode("cp1252"), "CSV UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_sheet_is_named(data, says):
    (error,) = checked(data).diagnostics
    assert error.severity == "error"
    assert says in error.render()


@pytest.mark.parametrize(
    ("text", "encoding", "warns"),
    [
        ("name,title\n斬,劈斬\n擋,格擋", "big5", True),
        ("名稱,標題\n斬,劈斬", "big5", True),
        ("name,title\n斩,劈斩", "gbk", True),
        ("name,cost\n打击,1.5", "gbk", True),
        ("名称,标题\n斩,劈斩", "gbk", False),
        ("name,title\n斬,劈斬", "utf-8", False),
    ],
)
def test_a_guessed_encoding_is_named_unless_the_headers_bear_it_out(text, encoding, warns):
    said = [each.render() for each in checked(text.encode(encoding)).diagnostics]
    assert any("GB18030" in each and "CSV UTF-8" in each for each in said) == warns


def test_a_word_in_a_cell_points_to_the_stat_that_it_spells():
    (error,) = checked(b"name,cost\na,X", more="amend kind card { costX = false }").diagnostics
    assert "`costX`" in error.fix


def test_a_column_that_is_no_stat_is_left_out_with_a_warning():
    result = checked(b"name,illustrator\na,Ann")
    assert result.spec
    assert "UNUSED_COLUMN" in [each.code for each in result.diagnostics]


@pytest.mark.parametrize(
    ("data", "more", "warned"),
    [
        (b"name,cost\nAttacks,\na,1", "", [("DOUBTFUL_ROW", 2)]),
        ("name,cost\na,1\n小计,1\nb,2".encode(), "", [("DOUBTFUL_ROW", 3)]),
        (b"name,cost\nwound,\na,1", "amend card wound { cost = 2 }", []),
        (b"name\nwound\na", "", []),
        (b"name,#REF!\na,1", "", [("UNUSED_COLUMN", 1)]),
        (b"name,cost\n# none yet", "", [("EMPTY_SHEET", 1)]),
    ],
)
def test_what_may_have_been_misread_gets_a_warning(data, more, warned):
    result = checked(data, more=more)
    assert result.spec
    assert [(d.code, d.span.line) for d in result.diagnostics if d.span.source.path == "cards.csv"] == warned


SUMMARIES = (
    "平均值 均值 平均数 平均數 汇总 匯總 总和 總和 总数 總計 合計 中位数 小计 Avg Mean Subtotal totalCost"
)


@pytest.mark.parametrize("name", [*SUMMARIES.split(), "meanStreak", "totalWar", "summon", "总督", "平均主义"])
def test_a_last_row_that_is_named_like_a_summary_is_read_with_a_warning(name):
    result = checked(f"name,cost\na,1\n{name},1".encode())
    assert result.spec
    assert ("DOUBTFUL_ROW" in [each.code for each in result.diagnostics]) == (name in SUMMARIES.split())


@pytest.mark.parametrize(
    ("rows", "merge"),
    [
        ([["name", None, "cost"], ["a", None, 1], ["b"]], "A1:B1 A2:B2 A3:B3"),
        ([["name", "title", "cost"], ["a", "A", 1], ["b", None, 2]], "A3:B3"),
    ],
    ids=["a wide column", "over its title"],
)
def test_a_merged_name_is_not_always_a_heading(rows, merge):
    assert [design[0] for design in designs(checked(as_xlsx(Deck=rows, merge=merge)))] == ["a", "b"]


def saved(name):
    data = (Path(__file__).parent / "workbooks" / name).read_bytes()
    return checked(data, name, "amend kind card { crit = 0 }\namend enum rarity { rare }")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("headings.xlsx", [("a", 1, 5), ("b", 1, 5)]),
        ("marked_rows.xlsx", [("a", 1, 5)]),
        ("libreoffice.xlsx", [("斩", 1, 6), ("重斩", 2, 12), ("挡", 1, 25), ("闪", 0, 1200)]),
    ],
)
def test_a_saved_workbook_is_read(name, expected):
    assert [(design[0], *design[3:5]) for design in designs(saved(name))] == expected


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("percent.xlsx", "row 3, column D (crit): `200%` is not a whole number"),
        ("uncomputed.xlsx", "row 3, column A (name): This formula was saved without its result"),
        ("strict.xlsx", "Strict Open XML.\n  fix: In the spreadsheet program, choose Save As"),
    ],
)
def test_a_saved_workbook_is_refused(name, says):
    assert any(says in each.render() for each in saved(name).diagnostics if each.severity == "error")


def test_a_title_that_starts_with_a_hash_is_no_comment():
    found = designs(checked(b"title,name\n#1 Fan,fan\n# Old ones\nOld,#old"))
    assert [design[:2] for design in found] == [("fan", "#1 Fan")]


@pytest.mark.parametrize(
    "row", ['<row r="99999999999"/>', '<row r="9"><c r="ZZZ9"><v>1</v></c></row>'], ids=["down", "right"]
)
def test_a_workbook_past_the_bounds_of_a_spreadsheet_is_refused(row):
    (error,) = checked(rewritten(as_xlsx(Deck=ROWS), ("</sheetData>", f"{row}</sheetData>"))).diagnostics
    assert "reaches too far" in error.message


def test_a_worksheet_by_name():
    assert designs(checked(as_xlsx(One=ROWS[:2], Two=ROWS), "cards.xlsx#Two")) == DESIGNS


def test_a_merged_cell_counts_in_each_of_its_rows():
    assert [design[3] for design in designs(checked(as_xlsx(Deck=ROWS, merge="D2:D3")))] == [1, 1]


def test_three_hundred_cards_with_hooks_added_by_amend():
    rows = [["name", "damage"], *([f"c{i}", i] for i in range(300))]
    hooks = "\n".join(f"amend card c{i} {{ on play() {{ deal(self.damage) }} }}" for i in range(0, 300, 2))
    spec = checked(as_xlsx(Deck=rows), "cards.xlsx", hooks).require()
    values = tunable_values(spec, {})
    found = [(values[f"{design.name}.damage"], len(design.hooks)) for design in spec.kinds[0].designs]
    assert found == [(i, 1 - i % 2) for i in range(300)]
