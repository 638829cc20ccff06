"""Uses the command line in Chinese."""

import pickle
import re

import pytest

from ashdsl import load
from ashdsl.cli import COMMANDS
from ashdsl.diagnostics import InputError, display_width, listed
from ashdsl.wording.language import language, said
from ashdsl.wording.phrases import phrase
from tests.errors.cases import CASES, checked

# Every name is Chinese, so any English word in the output is ashdsl's own.
SPEC = """
params { 敌血 = 9; 闲置 = 1 }
game 对决 {
  state { 敌 = params.敌血; 我 = 6 }
  command 砍 "挥砍" { 敌 -= roll(1, 4); 我 -= 1 }
  command 逃 { require 我 < 0 else 太早 "还不行"; 我 = 1 / (我 - 我) }
  win when 敌 <= 0
  lose when 我 <= 0
  invariant 活着 = 我 > -9
}
policy 猛攻 { 砍 = 1 }
study 平衡 { policy = 猛攻; seeds = 1..40; metric 胜率 = permille(won); threshold 胜率 >= 900 }
sweep 血量 of 平衡 { params.敌血 in 8..20 step 6 }
variant 更难 { set params.敌血 = 16 }
rounds 调整 of 平衡 { seed = 1; round 一 { set params.敌血 = 17 } }
loop 金币 { start = 100; gain = 900; delay = 1; inject = 12; turns = 9; shrink = 1 to 2 }
sweep 增益 of 金币 { 金币.gain in 500..1100 step 300 }
test 开局 { commands = "砍"; expect 我 == 0 }
"""
# What a spec, a command line or a file spells the same in any language.
KEPT = {
    *("OK", "DRIFT", "CROSS", "NEW", "true", "false", "none", "params", "var", "py", "js", "wasm", "ashdsl"),
    *(
        "start",
        "gain",
        "delay",
        "inject",
        "turns",
        "won",
        "Python",
        "JS",
        "JSON",
        "UTF",
        "git",
        "set",
        "variant",
    ),
}
CODE = (
    r"`[^`\n]*`|\[[A-Z_]+\]|(?<![\w-])--?[a-z-]+|[^\s，：]*\.(?:ash|html|csv)\S*|ashdsl .*"
    r"|(?m:^ +\d* \|.*|^\{.*|^variant .*)|改为：.*|:undo|:quit|&gt;"
)


def english_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(CODE, " ", text))) - KEPT


@pytest.fixture(autouse=True)
def in_chinese(monkeypatch):
    monkeypatch.setenv("ASHDSL_LANG", "zh")


@pytest.fixture
def spec(project):
    return project.write("specs/对决.ash", SPEC)


def test_every_error_case_is_told_in_chinese_with_the_same_code():
    told = 0
    for path in CASES:
        for found in checked(path)[1].diagnostics:
            # Names and codes may stand outside backticks, and are then the words of no sentence.
            for text in filter(None, (found.message, found.fix, *(note.message for note in found.notes))):
                chinese, told = said(text), told + 1
                assert re.search("[\u4e00-\u9fff]", chinese), text
                bare = re.sub(CODE, "。", chinese)
                assert not re.search(r"[A-Za-z] [A-Za-z]{2}|\b(an|the|or|and|of|is)\b", bare), chinese
                assert sorted(re.findall("`[^`]*`", chinese)) == sorted(re.findall("`[^`]*`", text)) or (
                    "` of `" in text
                )
            if found.fix.startswith("Write: "):
                assert said(found.fix) == found.fix.replace("Write: ", "改为：", 1)
    assert told > 1000


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("check", 0, "警告[UNREAD_TUNABLE]"),
        ("build --target js", 1, "错误[TEST_FAILED]"),
        ("run SPEC --commands 逃 --policy 猛攻", 0, "被拒绝：太早（还不行）"),
        ("run SPEC", 0, "是不是想写 `砍`"),
        ("measure SPEC --target js", 0, "越线发生在"),
        ("measure SPEC 平衡 --target js --format markdown", 0, "| 指标 |"),
        ("measure SPEC 没有", 2, "规格里没有名为 `没有` 的实验或其他测量"),
        ("review SPEC --target js", 0, "超出噪声"),
        ("explore SPEC", 0, "穷举已完成"),
        ("tune SPEC 平衡 --vary 敌血_in_5..9 --set 敌血=20 --target js", 0, "最小改动"),
        ("fmt --check", 1, "需要排版"),
    ],
)
def test_a_command_says_nothing_in_english(project, spec, command, code, words):
    arguments = [word.replace("SPEC", spec).replace("_", " ") for word in command.split()]
    done = project.run(*arguments, code=code, typed="?\n1\n砍砍\n9\n逃\n")
    shown = done.out + done.err
    assert words in shown
    assert english_in(re.sub(r"(?m)^[-+@ ].*" if "fmt" in command else r"file://.*", "", shown)) == set()


def test_the_columns_of_a_table_line_up(project, spec):
    lines = project.run("measure", spec, "增益", "--target", "js").out.split("\n\n")[1].splitlines()
    start = lines[0].index("长期")
    assert {display_width(re.split("长期|不?稳定", line)[0]) for line in (lines[0], *lines[2:])} == {
        display_width(lines[0][:start])
    }


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_chinese_and_fits_the_terminal(project, command):
    shown = project.run(*command.split(), "--help").out
    assert shown.startswith("用法：ashdsl") and "显示这份帮助并退出。" in shown
    assert not re.search(r"\b(the|of|and|default|required|Options)\b", shown)
    assert max(map(display_width, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    "command",
    [
        "bild",
        "run",
        "record a b",
        "run a b c",
        "run a --sed",
        "run a --seed",
        "run a --seed x",
        "build -j 0",
        "build --format x",
        "build --check=1",
        "run a --test t --seed 2",
        "lines specs/对决.ash",
    ],
)
def test_a_usage_error_is_chinese(project, spec, command):
    shown = project.run(*command.split(), code=2).err
    assert not re.search(r"。 |'\.$", shown)
    assert "错误：" in shown and not re.search(r"[A-Za-z]{2} [a-z]", re.sub("ashdsl .*", "", shown))


def test_what_programs_read_is_the_same_in_any_language(project, spec, monkeypatch):
    def results(name):
        monkeypatch.setenv("ASHDSL_LANG", name)
        project.run("init", name)
        project.run("build", "--out", f"{name}/out", "--target", "js", code=1)
        with pytest.raises(InputError) as refusal:
            load("missing.ash")
        printed = [
            project.run(*command, "--format", form).out
            for command in (["check"], ["explore", spec], ["measure", spec, "增益", "--target", "js"])
            for form in ("json", "csv")
        ]
        return project.files(name), printed, str(refusal.value)

    assert results("zh") == results("en")


@pytest.mark.parametrize(
    ("variables", "asked", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, None, "zh"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "C"}, None, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN.GBK"}, None, "zh"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:zh_CN:en"}, None, "zh"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "zh"}, None, "en"),
        ({"LANG": "zh_CN.UTF-8", "ASHDSL_LANG": "en"}, "zh-cn", "en"),
        ({"LANG": "C", "ASHDSL_LANG": "zh"}, "en", "zh"),
        ({"LANG": "C"}, "zh-cn", "zh"),
        ({"LANG": "zh_CN.UTF-8"}, "fr", "en"),
    ],
)
def test_the_language_is_the_variables_then_the_editors_then_the_systems(
    monkeypatch, variables, asked, expected
):
    for name in ("ASHDSL_LANG", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language(asked) == expected


@pytest.mark.parametrize(("encoding", "heading"), [("gbk", "用法："), ("cp1252", "Usage:")])
def test_a_chinese_system_gets_chinese_if_its_console_can_show_it(project, encoding, heading):
    env = {"ASHDSL_LANG": "", "LANGUAGE": "", "LC_ALL": "zh_CN.UTF-8", "PYTHONIOENCODING": encoding}
    assert project.spawn("--help", env=env).communicate()[0].decode(encoding).startswith(heading)


def test_english_loads_no_catalogue(project, spec):
    imports = project.spawn("check", env={"ASHDSL_LANG": "en", "PYTHONPROFILEIMPORTTIME": "1"}).communicate()[
        1
    ]
    assert b"ashdsl.wording.phrases" in imports and b"polib" not in imports


def test_a_phrase_keeps_its_chinese_through_an_exception_and_a_pickle():
    error = ValueError(
        phrase("Name {names}.", names=listed(["a", "{b}", "丙"])) + phrase(" Or use {known}.", known="丁")
    )
    again = str(pickle.loads(pickle.dumps(error)))
    assert again == "Name `a`, `{b}` or `丙`. Or use 丁."
    assert said(again) == "请写 `a`、`{b}` 或 `丙`。也可以用 丁。"
