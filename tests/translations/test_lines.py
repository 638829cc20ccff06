"""`ashdsl lines`, and what `check` and `run` make of its files."""

import csv
import io
import re
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

from ashdsl.check.checker import check_text
from ashdsl.diagnostics import Source
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.syntax.formatter import format_source
from ashdsl.translations.comments import comment_catalogs
from tests.conftest import ROOT
from tests.translations.catalogs import entries, translate

FERRY = """\
state { fare = 2 }
story ferry {
  scene bank {
    # Muttered, to the river.
    say Ferryman "The water is high tonight."
    say "The crossing costs {fare} pennies."  # loudly
    say "100% sure, \\{he} says."
    choice cross "Cross" { fare += 1 } -> far
  }
  ending far { say "=SUM(A1)" @(sound:oars.wav) }
}
"""
GERMAN = {
    "The water is high tonight.": "Das Wasser steht hoch.",
    "The crossing costs {fare} pennies.": ["Ein Pfennig.", "{fare} Pfennige."],
    "Cross": "Übersetzen",
}


@pytest.fixture
def ferry(project):
    project.write("ferry.ash", FERRY)
    project.run("lines", "ferry.ash", "--language", "de")
    translate("ferry.de.po", GERMAN)
    return project


def update(project, *flags):
    """Also checks that gettext accepts the files, and that a second time changes nothing."""
    out = project.run("lines", "ferry.ash", *flags).out
    files = project.files(".")
    project.run("lines", "ferry.ash", *flags)
    assert project.files(".") == files
    for name in filter(re.compile(r".*\.po").fullmatch, files):
        subprocess.run(["msgfmt", "--check", "-o", "-", name], check=True, capture_output=True)
    return out


def passages():
    return {each.text: each for each in Compilation.open(Path("ferry.ash")).survey.passages}


def german():
    spec = Compilation.open(Path("ferry.ash")).spec
    texts = spec.script.languages["de"].texts
    return {each.text for each in spec.script.passages.values() if each.key in texts}


def warnings(project):
    return [(row["code"], row["message"]) for row in project.json("check", "ferry.ash")["rows"]]


def test_an_entry_has_its_speaker_place_and_comment(ferry):
    assert "ru: 0 of 10 translated (0%)" in update(ferry, "--language", "ru", "--language", "pt_br", "--page")
    found = entries("ferry.ru.po")
    water = found["The water is high tonight."]
    assert water.comment == "line, scene bank\nspeaker: Ferryman\nMuttered, to the river."
    assert water.occurrences == [("ferry.ash", "5")]
    assert len(found["The crossing costs {fare} pennies."].msgstr_plural) == 3
    assert (found["Ferryman"].msgctxt, found["Undo"].msgctxt) == ("name", "page:undo")
    assert "ferry, pt-BR: 0 of 10" in ferry.run("check", "ferry.ash").out


def test_inserting_and_moving_lines_keeps_ids_and_translations(ferry):
    ids = {text: each.id for text, each in passages().items()}
    water = '    say Ferryman "The water is high tonight."\n'
    ferry.replace("ferry.ash", water, '    say "Fog."\n')
    ferry.replace("ferry.ash", "ending far { ", f"ending far {{\n{water}")
    assert german() == set(GERMAN) and warnings(ferry) == []
    assert "1 new" in update(ferry)
    assert ids.items() < {text: each.id for text, each in passages().items()}.items()
    assert german() == set(GERMAN)


@pytest.mark.parametrize(
    ("flags", "new"), [(["--ids"], "Nothing like it."), ([], "The water is very high tonight.")]
)
def test_a_reworded_line_is_marked_for_review(ferry, flags, new):
    old = "The water is high tonight."
    first = passages()[old].id
    update(ferry, *flags)
    ferry.replace("ferry.ash", old, new)
    assert (passages()[new].id == first) == bool(flags)
    assert [code for code, _ in warnings(ferry)] == ["STALE_TRANSLATION"]
    assert "1 to review" in update(ferry)
    entry = entries("ferry.de.po")[new]
    assert (entry.fuzzy, entry.previous_msgid, entry.msgstr) == (True, old, GERMAN[old])
    assert new not in german() and "marked for review" in warnings(ferry)[0][1]
    translate("ferry.de.po", {new: "Neu."})
    assert new in german() and warnings(ferry) == []


def test_a_line_that_is_cut_and_comes_back_has_its_translation(ferry):
    ferry.replace("ferry.ash", 'say "The crossing costs {fare} pennies."', "if fare > 1 {}")
    assert "1 set aside" in update(ferry)
    ferry.write("ferry.ash", FERRY)
    update(ferry)
    assert german() == set(GERMAN)


@pytest.mark.parametrize("renamed", [["Bo"], ["Ann", "Bo"]])
def test_equal_words_keep_their_own_translations_when_their_ids_change(project, renamed):
    project.write(
        "ferry.ash", 'story s { scene a { say Ann "Ready."; say Bo "Ready."; goto -> b }; ending b {} }'
    )
    project.run("lines", "ferry.ash", "--language", "ru")
    for word in ("Готова.", "Готов."):
        project.write(
            "ferry.ru.po", project.read("ferry.ru.po").replace('."\nmsgstr ""', f'."\nmsgstr "{word}"', 1)
        )
    for name in renamed:
        project.replace("ferry.ash", name, f"Old{name}")
    for _ in range(2):
        told = project.run("run", "ferry.ash", "--language", "ru", "--policy", "random").out
        assert "Ann: Готова." in told and "Bo: Готов." in told
        assert "set aside" not in update(project)


def test_a_new_line_may_have_an_older_ones_first_words(ferry):
    update(ferry, "--ids")
    ferry.replace("ferry.ash", '"Cross"', '"Board"')
    ferry.replace("ferry.ash", "  }\n", '    choice swim "Cross" -> far\n  }\n')
    assert passages()["Cross"].id != passages()["Board"].id


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_writing_ids_changes_nothing_else(project, encoding):
    text = FERRY.replace("Muttered, to the river.", "对着河水低声说，这一句不要太响。").replace(
        "\n", "\r\n", 7
    )
    project.write("ferry.ash", text.encode(encoding))
    assert "Wrote 5 ids" in update(project, "--ids")
    written = (project.root / "ferry.ash").read_bytes().decode(encoding)
    assert re.sub(r"(?<=@)[0-9a-f]{10}(?=\()| @[0-9a-f]{10}\b(?!\()", "", written) == text


def test_a_spec_that_was_laid_out_stays_so(project):
    project.write("ferry.ash", format_source(Source("", FERRY.replace("The crossing costs ", ""))))
    update(project, "--ids")
    assert "0 of 1" in project.run("fmt", "--check", "ferry.ash").out


def test_the_recording_script_holds_only_text(ferry):
    ferry.run("lines", "ferry.ash", "--script", "lines.csv")
    ferry.run("lines", "ferry.ash", "--script", "lines.xlsx")
    rows = list(csv.DictReader(io.StringIO(ferry.read("lines.csv").removeprefix("\ufeff"))))
    assert [rows[0][key] for key in ("speaker", "comment", "place", "de")] == [
        *("Ferryman", "Muttered, to the river.", "scene bank", "Das Wasser steht hoch.")
    ]
    assert rows[1]["de"] == "Ein Pfennig. / {fare} Pfennige."
    assert (rows[-1]["text"], rows[-1]["tags"]) == ("'=SUM(A1)", "sound:oars.wav")
    cell = openpyxl.load_workbook("lines.xlsx")["lines"].cell(len(rows) + 1, 3)
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Übersetzen"', '"Übersetzen', "not one text in quotes"),
        ('"Übersetzen"', '"Über"setzen"', "not one text in quotes"),
        ('msgstr "Übersetzen"', "/etc/hostname", "no line of a PO file"),
        ('msgstr "Übersetzen"', "<<<<<<< HEAD", "git merge"),
        ('msgid "Cross"', 'msgstr "Cross"', "out of place"),
        ("plural=(n != 1)", "plural=__import__('os')", "for each number"),
        ("plural=(n != 1)", "plural=1 / n", "for each number"),
        ("plural=(n != 1)", "plural=n", "for each number"),
        ('msgstr[0] "Ein Pfennig."', 'msgstr[7] "Ein Pfennig."', "other forms"),
        ("Language: de", "Language: fr", "its header says `fr`"),
        ("Format: 1", "Format: 2", "reads format 1"),
    ],
)
def test_a_broken_file_gets_a_located_error_and_is_left_alone(ferry, old, new, words):
    ferry.replace("ferry.de.po", old, new)
    before = ferry.read("ferry.de.po")
    error = ferry.run("lines", "ferry.ash", code=2).err
    line = before[: before.index(new)].count("\n") + 1
    assert error.startswith(f"ferry.de.po:{line}:1: error[BAD_PO]") and words in error and "fix: " in error
    assert ferry.read("ferry.de.po") == before


def test_the_recording_script_has_the_texts_inside_a_line(ferry):
    ferry.replace("ferry.ash", "high tonight", '{if fare > 2 then "high" else "low"}')
    ferry.run("lines", "ferry.ash", "--script", "lines.csv")
    rows = list(csv.DictReader(io.StringIO(ferry.read("lines.csv"))))
    assert [row["text"] for row in rows if row["speaker"]] == ["The water is {1}.", "high", "low"]
    assert '{1} is if fare > 2 then "high" else "low"' in rows[0]["comment"]


def test_a_misnamed_file_is_pointed_out(ferry):
    french = ferry.read("ferry.de.po").replace("Language: de", "Language: fr")
    ferry.write("ferry.old.po", ferry.read("ferry.de.po"))
    ferry.write("ferryman.ash", FERRY)
    ferry.write("ferryman.fr.po", french)
    assert warnings(ferry) == []
    ferry.write("ferry_fr.po", french)
    error = ferry.run("check", "ferry.ash").err
    assert error.startswith("ferry_fr.po:9:") and "UNUSED_PO" in error and "`ferry.fr.po`" in error


def test_warnings_come_file_by_file(ferry):
    ferry.write("ferry.nl.po", ferry.read("ferry.de.po").replace("Language: de", "Language: nl"))
    ferry.write("ferry.ash", FERRY.replace("high", "low").replace('"Cross"', '"Go"'))
    assert re.findall(r"ferry\.(\w+)\.po:", ferry.run("check", "ferry.ash").err) == ["de", "de", "nl", "nl"]


def test_a_file_may_state_its_encoding(ferry):
    ferry.write("ferry.de.po", ferry.read("ferry.de.po").replace("UTF-8", "ISO-8859-1").encode("latin-1"))
    update(ferry)
    assert entries("ferry.de.po")["Cross"].msgstr == "Übersetzen"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_taken_off(ferry, encoding):
    text = ferry.read("ferry.de.po").replace("\n", "\r\n")
    ferry.write("ferry.de.po", text.encode(encoding))
    assert "plain UTF-8" in update(ferry)
    assert Path("ferry.de.po").read_bytes() == text.encode()


def test_bad_flags(ferry):
    assert "UNKNOWN_LANGUAGE" in ferry.run("lines", "ferry.ash", "--language", "../de", code=2).err
    assert "BAD_PATH" in ferry.run("lines", "ferry.ash", "--script", "ferry.ash", code=2).err
    assert "It has de." in ferry.run("run", "ferry.ash", "--language", "fr", "--policy", "random", code=2).err


def test_run_speaks_and_keeps_spaces_and_line_breaks(project):
    shutil.copytree(ROOT / "tests/translations/gate", project.root, dirs_exist_ok=True)
    told = project.run("run", "gate.ash", "--language", "ru-RU", "--commands", "leave").out
    assert "     Стражник: Он говорит «нет».\n     +--+   +--+\n     |  |   |  |\n\n        конец\n" in told
    played = project.run("run", "gate.ash", "--language", "de", "--target", "py", typed="Gehen\n").out
    assert "Münzen 3\n  1) pay  3 zahlen\n" in played and "--language de" in played


def test_a_terminal_obeys_no_translation(ferry):
    translate("ferry.de.po", {"The water is high tonight.": "\x1b[2Jweg"})
    assert "?[2Jweg" in ferry.run("run", "ferry.ash", "--language", "de", "--commands", "cross").out


@pytest.mark.parametrize(
    "path", ["ashdsl/std/combat", "ashdsl/std/deckbuilder", "specs/deckbuilder", "specs/lost_property"]
)
def test_the_chinese_is_complete(monkeypatch, path):
    # By its full path, a rule set would count as one that nobody can edit.
    monkeypatch.chdir(ROOT)
    survey = Compilation.open(Path(f"{path}.ash")).survey
    ((language, done, total),) = survey.progress()
    assert (language, done, survey.warnings()) == ("zh", total, [])


def test_a_rule_sets_texts_are_listed_only_where_it_lacks_them(project):
    project.write("ferry.ash", 'use "std:combat"\ncard jab "Jab" { count = 5 }')
    update(project, "--language", "zh", "--language", "de")
    assert set(entries("ferry.zh.po")) == {"Jab", "ferry"}
    assert {"Jab", "Not enough energy", "hand"} < set(entries("ferry.de.po"))


def test_a_comment_with_no_name_is_for_the_last_text_above():
    text = '"Keep": "It \\"stays\\" {f("x")}."  # "no"\n# note\n# @en = It stays.\n# @zh = 保留。\n'
    catalogs = comment_catalogs(Source("a.ash", text + "\n# @zh = 无\nx = 1\n# @zh = 无\n# @todo x = 1"))
    assert [(each.language, entry.original, *entry.forms) for each in catalogs for entry in each.entries] == [
        ("en", 'It \\"stays\\" {f("x")}.', "It stays."),
        ("zh", 'It \\"stays\\" {f("x")}.', "保留。"),
    ]


def test_a_spec_may_use_the_chinese_names_of_a_rule_set():
    def tunables(designs):
        spec = check_text(f'use "std:deckbuilder"\n{designs}').require()
        return {each.name: each.value for each in spec.tunables}, bool(spec.kinds[0].designs[0].text)

    assert tunables(
        'card 斩 { 数量 = 4; 费用 = 2; 伤害 = self.费用 * 3; 类型 = 能力; 描述 = "{self.伤害}" }\n'
        "fighter 狼 { 数量 = 2; 基础生命 = 9 }\namend card 斩 { count = 5 }\nset 斩.格挡 = 1"
    ) == tunables(
        'card 斩 { count = 5; cost = 2; damage = self.cost * 3; type = power; text = "{self.damage}" }\n'
        "fighter 狼 { pack = 2; baseHp = 9 }\nset 斩.block = 1"
    )
    own, _ = tunables("amend kind card { 伤害 = 0 }\ncard 斩 { 伤害 = 7 }")
    assert own["斩.伤害"] == 7 and "斩.damage" not in own


@pytest.mark.parametrize("path", sorted(ROOT.glob("specs/*.ash")), ids=lambda path: path.stem)
def test_each_example_is_wholly_in_chinese(path):
    (progress,) = Compilation.open(path).survey.progress()
    assert (progress.language, progress.done) == ("zh", progress.total)
