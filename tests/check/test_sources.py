from pathlib import Path

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources, setting, text_sources


def sources_of(files):
    def read(path):
        if path.as_posix() not in files:
            raise FileNotFoundError(2, "No such file or directory")
        return files[path.as_posix()].encode()

    return read_sources(Path("game/main.ash"), read)


def test_a_file_is_included_once_and_in_place():
    files = {
        "game/main.ash": 'state { a = 1 }; use "parts/b.ash"; use "./parts/../c.ash"; state { d = c }',
        "game/parts/b.ash": 'use "..\\\\c.ash"; use "std:combat"; use "std:combat"; state { b = c }',
        "game/c.ash": "state { c = a }",
    }
    sources = sources_of(files)
    spec = check(sources).require()
    assert [(f.name, f.span.source.name) for f in spec.fields] == [
        ("a", "main.ash"),
        ("c", "c.ash"),
        ("b", "parts/b.ash"),
        ("d", "main.ash"),
    ]
    assert spec.game.span.source.name == "std:combat"
    assert [path.as_posix() for path in sources.paths] == list(files)


def test_a_missing_spec_is_an_error_that_names_it():
    (error,) = check(sources_of({})).diagnostics
    assert (error.code, error.place) == ("UNREADABLE_FILE", str(Path("game/main.ash")))


def test_the_limit_on_files():
    def errors(count):
        files = {f"game/{i}.ash": f'use "{i + 1}.ash"' for i in range(2, count)}
        files |= {"game/main.ash": 'use "2.ash"', f"game/{count}.ash": ""}
        return [each.code for each in check(sources_of(files)).diagnostics]

    assert errors(256) == []
    assert errors(257) == ["TOO_MANY_FILES"]


def test_a_setting_may_have_a_full_width_equals_sign():
    spec = check(text_sources("params { 目标 = 1 }", "spec"), [setting("目标＝20")]).require()
    assert [tunable.value for tunable in spec.tunables] == [20]
