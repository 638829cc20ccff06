"""Follows the advice of every diagnostic here. It must then be gone, and no other may have come of it."""

import re
from collections import Counter

import pytest

from ashdsl.syntax.mending import MENDED_LINE
from tests.errors.cases import CASES, checked, marks_in, place_of, said_by, unmarked

PLACEHOLDER = r"(…|\b(?:[A-Z][A-Z_]*|[a-z])(?![a-zA-Z_]))"


def codes_in(advice):
    """Each code that it shows, and whether that is to be written, and not only a word that it speaks of."""
    if advice.startswith(MENDED_LINE):
        return {advice.removeprefix(MENDED_LINE): True}
    return {
        code: bool(lead) or not re.fullmatch(r"[\w:]+( \w+)?|\W+", code)
        for lead, code in re.findall(r"((?:[Ww]rite|mean|Add|such as|:) )?`([^`]*)`", advice)
    }


def is_filled_in(code, text):
    parts = re.split(PLACEHOLDER, re.sub(r" +", " ", code))
    pattern = (
        ".*" if part == "…" else ".+" if index % 2 else re.escape(part) for index, part in enumerate(parts)
    )
    return re.search("".join(pattern).replace("\\ ", " *"), text)


def follow(diagnostic, fix, lines):
    """Edits the file's lines, and gives those that it wrote."""
    span, codes, written = diagnostic.span, list(codes_in(diagnostic.fix)), set()
    for edit in fix.split(" && "):
        old, _, new = edit.removeprefix("+ ").rpartition("=>")
        new = re.sub(r"\$(\d)", lambda number: codes[int(number[1]) - 1], new.strip())
        at = span.line - 1
        if edit.startswith("+ "):
            at, lines[len(lines) :] = len(lines), [new]
        elif old:
            pattern = re.compile(".*".join(map(re.escape, old.strip().split("…"))))
            (at,) = (
                [at]
                if pattern.search(lines[at])
                else [n for n, each in enumerate(lines) if pattern.search(each)]
            )
            start, end = pattern.search(lines[at]).span()
            lines[at] = lines[at][:start] + new + lines[at][end:]
        else:
            lines[at] = lines[at][: span.column - 1] + new + lines[at][span.column - 1 + len(span.text) :]
        written.add(at)
    return "\n".join(lines[at] for at in sorted(written))


def fixes_of(diagnostic, marks):
    if diagnostic.fix.startswith(MENDED_LINE):
        return ["… => $1"]
    mark = next(m for m in marks if m.place == place_of(diagnostic) and m.words in said_by(diagnostic))
    return mark.fixes or [f"${number}" for number, _ in enumerate(codes_in(diagnostic.fix), 1)]


def failures(path):
    sources, before = checked(path)
    marks, places = marks_in(sources), Counter(map(place_of, before.diagnostics))
    fixes = {each: fixes_of(each, marks) for each in before.diagnostics}
    # What cannot be read hides other errors, so all of it is mended along with any fix.
    unread = {place_of(each)[:2]: each for each in fixes if each in sources.diagnostics and fixes[each]}
    for diagnostic, ways in fixes.items():
        place, written = place_of(diagnostic), []
        for fix in ways:
            others = [each for line, each in unread.items() if line != place[:2]]
            files = {file: unmarked(file).split("\n") for file, *_ in map(place_of, [diagnostic, *others])}
            written.append(follow(diagnostic, fix, files[place[0]]))
            for other in others:
                follow(other, fixes[other][0], files[place_of(other)[0]])
            mended, after = checked(path, {file: "\n".join(lines) for file, lines in files.items()})
            # Warnings are given only once there are no errors.
            left = [each for each in after.diagnostics if each.severity in ("error", diagnostic.severity)]
            new = Counter(map(place_of, left)) - (places - Counter([place]))
            for each in left:
                is_same = (place_of(each), each.message) == (place, diagnostic.message)
                if is_same or place_of(each) in new or each in mended.diagnostics:
                    yield f"{diagnostic.span}: `{fix}` leaves\n{each.render()}"
        if not ways:
            yield f"{diagnostic.span}: no `# fix:` follows {diagnostic.fix!r}"
        for code, is_to_be_written in codes_in(diagnostic.fix).items():
            if is_to_be_written and not any(is_filled_in(code, text) for text in written):
                yield f"{diagnostic.span}: no `# fix:` tries `{code}`"


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_every_fix_works(path):
    found = list(failures(path))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        ("state { won = 1 }  # error[RESERVED_NAME]: won", "no `# fix:` follows"),
        ("state { won = 1 }  # error[RESERVED_NAME]: won  # fix: ended", "`ended` leaves"),
        ("state { won = 1 }  # error[RESERVED_NAME]: won  # fix: won = 1 => n = m", "UNKNOWN_NAME"),
        ("setup { if 1 + 1 {} }  # error[WRONG_TYPE]: number  # fix: true", "tries `1 + 1 > 0`"),
        ("setup { n++ }  # error[SYNTAX]: ++", "UNKNOWN_NAME"),
    ],
)
def test_a_case_without_a_working_fix_fails(tmp_path, case, complaint):
    (tmp_path / "case.ash").write_text(case, "utf-8")
    assert complaint in "\n".join(failures(tmp_path / "case.ash"))
