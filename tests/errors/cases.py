"""Reads the marks in the .ash files here.

`# error[CODE]: words` says what its line must be told; the words are of the message, the fix or a note.
Each `# fix: EDIT && EDIT…` after it, on that line or below, is one way to follow the advice:

    NEW           takes the place of what the error points to
    OLD => NEW    takes the place of OLD, in that line or else in the only other line that has it
    + NEW         is added to the file

In NEW, `$1` is the first code that the advice shows. In OLD, `…` is any text.
With no `# fix:`, each code that the advice shows takes the place of what the error points to.
"""

import re
from pathlib import Path
from typing import NamedTuple

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources

CASES = sorted(Path(__file__).parent.glob("*.ash"))
MARK = re.compile(r" *# (?:(error|warning)\[(\w+)\]|fix): ?(.*?)(?= +# (?:error\[|warning\[|fix:)|$)", re.M)


class Mark(NamedTuple):
    place: tuple
    words: str
    fixes: list


def place_of(diagnostic):
    return Path(diagnostic.span.source.path), diagnostic.span.line, diagnostic.severity, diagnostic.code


def said_by(diagnostic):
    return " ".join([diagnostic.message, diagnostic.fix, *(note.message for note in diagnostic.notes)])


def unmarked(path):
    return MARK.sub("", path.read_text("utf-8"))


def checked(path, changed=None):
    """The sources and their check, with the `changed` texts in place of those files."""
    sources = read_sources(path, lambda file: ((changed or {}).get(file) or unmarked(file)).encode())
    return sources, check(sources)


def marks_in(sources):
    marks = []
    for file in filter(Path.is_file, sources.paths):
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            for severity, code, words in MARK.findall(line):
                if severity:
                    marks.append(Mark((file, number, severity, code), words, []))
                else:
                    marks[-1].fixes.append(words)
    return marks
