"""Every kernel speaks each language, and the language changes nothing else."""

import json
from dataclasses import replace
from functools import cache

import pytest

from ashdsl.model.wording import Script
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.targets import ALL_TARGETS, print_kernel
from tests.conftest import ROOT
from tests.parity.targets import Built, build_file, build_text, import_kernel

GATE = "tests/translations/gate/gate.ash"
STALL = "tests/conformance/cases/lines.ash"
ART = "+--+   +--+\n|  |   |  |\n\n   "
GATE_SAYS = {
    "zh": [
        "城门紧闭。",
        "你有 3 枚金币。",
        "他说“不”。",
        f"{ART}完",
        "卫兵",
        "付 3",
        "离开",
        "你有 0 枚金币。",
    ],
    "de": [
        *("Das Tor ist zu.", "Du hast 3 Münzen.", "Er sagt „nein“.", f"{ART}Ende"),
        *("Wache", "3 zahlen", "Gehen", "Du hast 0 Münzen."),
    ],
    "ru": [
        *("Ворота закрыты.", "У вас 3 монеты.", "Он говорит «нет».", f"{ART}конец"),
        *("Стражник", "Заплатить 3", "Уйти", "У вас 0 монет."),
    ],
}

on_every_target = pytest.mark.parametrize("target", ALL_TARGETS)


@cache
def kernel_of(path, target):
    return import_kernel(target, print_kernel(target, build_file(path).program))


def started(path, target, language):
    play = kernel_of(path, target).start(None, 1)
    play.speak(language)
    return play


def texts(lines):
    return [line["text"] for line in lines]


@on_every_target
def test_the_gate_plays_in_each_language(target):
    ends = set()
    for language, expected in GATE_SAYS.items():
        play = started(GATE, target, language)
        view = play.view()
        assert texts(event for event in play.events() if event["type"] == "said") == texts(view["lines"])
        play.send("pay")
        labels = [option["label"] for option in view["options"]]
        later = play.status()["lines"][1]["text"]
        assert [*texts(view["lines"]), view["lines"][2]["speakerName"], *labels, later] == expected
        ends.add((play.digest(), play.save()))
    assert len(ends) == 1
    assert play.languages() == ["de", "ru", "zh", "zh-TW"]
    play.speak("zh-TW")
    assert texts(play.copy().status()["lines"])[:2] == ["城門緊閉。", "你有 0 枚金币。"]
    play.speak(None)
    assert texts(play.status()["lines"])[0] == "The gate is shut."
    with pytest.raises(ValueError, match="one of: de, ru, zh, zh-TW; not 'fr'"):
        play.speak("fr")


@on_every_target
def test_each_sort_of_text_with_its_id_and_tags(target):
    play = started(STALL, target, "ru")
    view = play.view()
    lamp, rope = view["zones"][0]["pieces"]
    assert (lamp["title"], lamp["text"]) == ("Лампа", "Стоит 2 монеты.")
    assert (rope["title"], rope["text"]) == ("Верёвка", "Стоит 5 монет.")
    assert lamp["stats"] == {"cost": 2, "motto": '</script> "\\ ${x}\u2028 {светит}', "sound": "clink.wav"}
    assert (view["values"][0]["value"], play.translate("shelf")) == ("Визитов: 0", "Полка")
    options = {option["command"]: option for option in view["options"]}
    assert [options["buy1"][key] for key in ("label", "message", "lineId", "tags")] == [
        *("Верёвка: купить", "Верёвка: дорого", "buy", ["sound:till.wav"])
    ]
    assert options["haggle"]["label"] == "Haggle"
    # The secret is 21, whose own form would give it away.
    assert options["peek"]["label"] == "? монет"

    sold = {"speaker": "Keeper", "text": "Лампа за 2 монеты, покупатель.", "speakerName": "Торговец"}
    sold |= {"lineId": "sold", "tags": ["glad", "pace:slow"]}
    play.send("buy0")
    assert play.status()["lines"] == play.view()["lines"] == [sold]
    assert {"type": "said", **sold} in play.events()

    play.send("haggle")
    asked = {"prompt": "Торговец спокоен.", "promptId": "haggling", "promptTags": ["tense"]}
    assert asked.items() <= play.view().items() and asked.items() <= play.events()[-1].items()
    assert [option["label"] for option in play.view()["options"]] == ["Предложить 1", "Предложить 2"]


@on_every_target
def test_a_text_that_a_waiting_rule_holds_is_in_no_language(target):
    russian, english = (started(STALL, target, language) for language in ("ru", None))
    for play in (russian, english):
        play.send("haggle")
    assert russian.save() == english.save()
    loaded = kernel_of(STALL, target).load(english.save())
    for play in (russian, loaded):
        play.send("offer2")
    assert texts(loaded.status()["lines"]) == ["Visit 1.", "2 coins"]
    loaded.speak("ru")
    assert loaded.status()["lines"] == russian.status()["lines"]
    assert [(line["text"], line["tags"]) for line in loaded.status()["lines"]] == [
        *(("Визит 1.", ["warm"]), ("2 монеты", ["quiet"]))
    ]
    assert loaded.digest() == russian.digest() == '{"last":"Visit 1. Lamp rope calm","visits":1}'


def test_a_save_opens_with_and_without_the_translations():
    plain = Built(replace(build_file(STALL).spec, script=Script()))
    mute, speaking = import_kernel("py", print_kernel("py", plain.program)), kernel_of(STALL, "py")
    saves = []
    for writer, reader in ((mute, speaking), (speaking, mute)):
        play = writer.start(None, 1)
        play.send("haggle")
        saves.append(json.loads(play.save()))
        loaded = reader.load(play.save())
        loaded.send("offer1")
        assert (texts(loaded.status()["lines"]), loaded.dropped()) == (["Visit 1.", "1 coin"], [])
    assert saves[1].pop("wordings")["format"] == 1
    assert saves[0] == saves[1]
    assert mute.start().languages() == []


@pytest.mark.parametrize(
    "wordings", [7, {"format": 2, "lines": ["x"]}, {"format": 1, "lines": [3, "\ufdd5\ufdd4\ufdd0"]}]
)
def test_damaged_wordings_leave_a_save_as_it_was_written(wordings):
    kernel = kernel_of(GATE, "py")
    play = kernel.load(json.dumps(json.loads(kernel.start().save()) | {"wordings": wordings}))
    play.speak("de")
    assert texts(play.status()["lines"])[:2] == ["The gate is shut.", "You have 3 coins."]


def test_a_longer_translation_is_no_fault():
    play = started(STALL, "py", "ru")
    assert play.send("drone") is None
    assert texts(play.status()["lines"]) == ["Эти слова куда длиннее, чем были." * 512]


def test_a_translation_cannot_double_a_text_without_end():
    spec = 'game g { command go { let t = "x"; repeat 40 { t = "a{t}" }; say t } }\n# @de "a{t}" = {t}{t}'
    play = import_kernel("py", print_kernel("py", build_text(spec).program)).start()
    play.speak("de")
    play.send("go")
    assert 100_000 < len(play.status()["lines"][0]["text"]) * 2 < 210_000


def test_plurals_follow_the_language():
    numbers = [0, 1, 2, 5, 11, 21, 112, 1001, 1_000_000, 999_999_999_992, -1]
    spec = (
        'rule tell(n: int) { say "{n} coins" }\n# @ru = {n|one|few|many}\n# @ar = {n|0|1|2|few|many|other}\n'
    )
    spec += f"game g {{ setup {{ {'; '.join(f'tell({n})' for n in numbers)} }}; command go {{}} }}"
    play = import_kernel("py", print_kernel("py", build_text(spec).program)).start()
    for language, forms in {
        "ru": "many one few many many one many one many few one",
        "ar": "0 1 2 few many many many other other many 1",
    }.items():
        play.speak(language)
        assert texts(play.status()["lines"]) == forms.split()


def test_a_study_has_the_kernel_of_a_spec_with_no_translations(tmp_path):
    spec = (ROOT / GATE).read_text(
        "utf-8"
    ) + "study s { policy = random; seeds = 1..5; metric m = mean(coins) }"
    kernels = []
    for text in (spec, spec.replace("# @", "# ")):
        compilation = Compilation.open(tmp_path / "gate.ash", read=lambda _, text=text: text.encode())
        kernels.append(compilation.study_kernel(compilation.spec.studies[0]).text)
    assert kernels[0] == kernels[1]
