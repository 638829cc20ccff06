"""The pictures that a `table` names, from the file to the page."""

import base64
import io
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from ashdsl.analysis.runner import Runner
from ashdsl.diagnostics import InputError
from ashdsl.pipeline.building.watching import Watch
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.rebuild import Rebuilder
from ashdsl.pipeline.storage import pictures

GAME = """\
kind card { cost = 1; art = "" }
card jab {}
game g { state { n = 0 }; command go { n += jab.cost }; win when n > 1 }
study s { policy = random; seeds = 1..2; metric m = total(n) }
"""
FROM_SHEET = GAME + 'card from "sheets/cards.%s"\ntable { kind card { picture art } }'


def bitmap(sort="PNG", colour="red", size=(40, 30)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, sort)
    return file.getvalue()


def svg(inside=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor">{inside}</svg>'.encode()


def naming(project, path):
    return Path(project.write("specs/a.ash", f'{GAME}table {{ picture jab "{path}" }}'))


def embedded(path):
    found = Compilation.open(Path(path)).pictures
    return {(each.role, each.name): base64.b64decode(url.partition(",")[2]) for each, url in found.items()}


def refusal(path):
    with pytest.raises(InputError) as caught:
        Compilation.open(Path(path)).require_sound()
    (error,) = caught.value.diagnostics
    return error


@pytest.mark.parametrize("sort", ["png", "jpeg", "gif", "webp"])
def test_a_bitmap_is_known_by_its_content(project, sort):
    project.write("specs/a.png", bitmap(sort))
    (url,) = Compilation.open(naming(project, "a.png")).pictures.values()
    assert url == f"data:image/{sort};base64,{base64.b64encode(bitmap(sort)).decode()}"


def test_a_path_starts_from_the_file_that_names_it(project):
    drawn = svg('<g e:only_selected="no" fill="url( #a)"/><use href="#a"/>')
    project.write("shared/art/a.svg", drawn)
    project.write("shared/more.ash", 'table { picture north "art/a.svg"; picture "Old Tom" "art/a.svg" }')
    project.write("game/art/b.png", bitmap())
    text = 'use "../../shared/more.ash"\ngame g { seats north, south {} }\n'
    text += 'story t { scene inn { say "Old Tom" "Hello." } }\ntable { picture inn "../art/b.png" }'
    assert embedded(project.write("game/specs/a.ash", text)) == {
        ("design", "north"): drawn,
        ("speaker", "Old Tom"): drawn,
        ("scene", "inn"): bitmap(),
    }


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheets_paths_as_windows_users_type_them(project, suffix):
    typed = [
        "art/新 a.png",
        "art\\新 a.png",
        ".\\art\\新 a.png",
        '"art\\新 a.png"',
        " ..\\sheets\\art\\新 a.png ",
    ]
    rows = [["name", "cost", "art"], *([f"c{n}", 1, path] for n, path in enumerate(typed)), ["bare", 1, ""]]
    project.write("sheets/art/新 a.png", bitmap())
    if suffix == "csv":
        lines = [",".join('"{}"'.format(str(cell).replace('"', '""')) for cell in row) for row in rows]
        project.write("sheets/cards.csv", "\r\n".join(lines))
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save("sheets/cards.xlsx")
    found = embedded(project.write("a.ash", FROM_SHEET % suffix))
    assert found == {("design", f"c{n}"): bitmap() for n in range(len(typed))}


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        ("Art\\Nail.PNG", "UNREADABLE_FILE", "Did you mean `art/nail.png`?"),
        ("art\\nail", "UNREADABLE_FILE", "Did you mean `art/nail.png`?"),
        ("art/nial.png", "UNREADABLE_FILE", "Did you mean `art/nail.png`?"),
        ("art/剑.png", "UNREADABLE_FILE", "Check the path"),
        ("other/x.png", "UNREADABLE_FILE", "Check the path"),
        ("x" * 300, "UNREADABLE_FILE", "Check the path"),
        ("art", "UNREADABLE_FILE", "is no file"),
        ("C:\\Users\\me\\nail.png", "UNSAFE_PICTURE", "full path"),
        ('"""C:\\Users\\me\\nail.png"""', "UNSAFE_PICTURE", "full path"),
        ("\\\\share\\nail.png", "UNSAFE_PICTURE", "full path"),
        ("https://example.invalid/nail.png", "UNSAFE_PICTURE", "an address"),
        ("../../outside.png", "UNSAFE_PICTURE", "not in the project"),
        ("link.png", "UNSAFE_PICTURE", "not in the project"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_path_names_its_cell(project, typed, code, words):
    project.write("game/sheets/art/nail.png", bitmap())
    (project.root / "game/sheets/link.png").symlink_to(project.root / project.write("outside.png", bitmap()))
    project.write("game/sheets/cards.csv", f"name,cost,art\nnail,1,{typed}\n")
    error = refusal(project.write("game/a.ash", FROM_SHEET % "csv"))
    assert error.code == code and words in error.render() and "row 2, column C" in error.message


FILES = {
    "empty.png": (b"", "BAD_PICTURE"),
    "cut.png": (bitmap()[:-20], "BAD_PICTURE"),
    "cut.jpg": (bitmap("JPEG", size=(400, 300))[:-200], "BAD_PICTURE"),
    "other.bmp": (bitmap("BMP"), "BAD_PICTURE"),
    "pointer.png": (b"version https://git-lfs.github.com/spec/v1\n", "BAD_PICTURE"),
    "page.svg": (b"<html/>", "BAD_PICTURE"),
    "heavy.png": (bitmap().ljust(2**21 + 1), "PICTURE_TOO_LARGE"),
    "wide.png": (bitmap(size=(4097, 1)), "PICTURE_TOO_LARGE"),
    "script.svg": (svg("<script/>"), "UNSAFE_PICTURE"),
    "handler.svg": (svg('<g onload="f()"/>'), "UNSAFE_PICTURE"),
    "linked.svg": (svg('<image href="b.png"/>'), "UNSAFE_PICTURE"),
    "styled.svg": (svg('<style>@import "b.css";</style>'), "UNSAFE_PICTURE"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_refused(project, name):
    data, code = FILES[name]
    project.write(f"specs/{name}", data)
    error = refusal(naming(project, name))
    assert (error.code, error.span.text) == (code, f'"{name}"') and error.fix


def test_a_picture_may_reach_the_limits(project):
    project.write("specs/a.png", data := bitmap(size=(4096, 1)).ljust(2**21))
    assert embedded(naming(project, "a.png")) == {("design", "jab"): data}


def test_each_file_counts_once_toward_the_total(project, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_ALL_PICTURE_BYTES", len(bitmap()))
    project.write("sheets/a.png", bitmap())
    project.write("sheets/b.png", bitmap())
    project.write("sheets/cards.csv", "name,art\na,a.png\nb,a.png\nc,b.png\n")
    error = refusal(project.write("a.ash", FROM_SHEET % "csv"))
    assert (error.code, error.span.line) == ("PICTURE_TOO_LARGE", 4)


def test_a_backslash_before_n_is_explained_by_check(project):
    said = project.run("check", naming(project, "art\\nail.png"), code=2).err
    assert "a.ash:5:21: error[UNREADABLE_FILE]" in said and "is a line break" in said


def test_a_watch_notices_a_picture_that_is_added_shrunk_or_changed(project, warm_pool):
    spec = naming(project, "a.png")
    watch, rebuilder = Watch([spec]), Rebuilder(Runner(warm_pool), None)
    for data in (FILES["heavy.png"][0], bitmap()):
        with pytest.raises(InputError):
            rebuilder.open(spec, watch.begin(spec).read)
        assert not watch.stale()
        project.write("specs/a.png", data)
        assert watch.stale()
    for colour in ("green", "blue"):
        project.write("specs/a.png", data := bitmap(colour=colour))
        assert watch.stale()
        (url,) = rebuilder.open(spec, watch.begin(spec).read).compilation.pictures.values()
        assert url.endswith(base64.b64encode(data).decode()) and not watch.stale()


def test_a_build_embeds_it_and_a_base_need_not_have_it(project):
    spec = naming(project, "a.png")
    project.commit()
    project.write("specs/a.png", bitmap())
    project.run("build")
    assert base64.b64encode(bitmap()).decode() in project.read("generated/a/prototype.html")
    project.append(spec, "set jab.cost = 3")
    assert project.json("review", spec, "--base", "HEAD")["rows"]
    project.replace(spec, "set jab.cost = 3", "")
    project.write("specs/a.png", bitmap(colour="blue"))
    done = project.run("build", "--check", code=1)
    assert "prototype.html" in done.err and "kernel.js" not in done.err


def test_pillow_is_loaded_only_for_a_bitmap(project):
    project.write("specs/a.svg", svg())
    code = "import sys, pathlib; from ashdsl.pipeline.compiling.compilation import Compilation\n"
    code += "Compilation.open(pathlib.Path(sys.argv[1])).require_sound(); print('PIL' in sys.modules)"
    spec, root = naming(project, "a.svg").resolve(), Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code, spec], cwd=root, text=True) == "False\n"
