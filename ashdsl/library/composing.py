"""Lines that are said part by part. A space or a line break is only noted, until the next part needs it."""

from ashdsl.library.prelude import *
from ashdsl.library.telling import tell_line

NO_GAP = 0
LOOSE_GAP = 1
FIRM_GAP = 2
"""It belongs to the part before it, so `compose_close` leaves it."""


def begin_composing() -> None:
    s.open_line = 0
    s.gap = NO_GAP
    s.is_broken = False
    s.is_glued = False
    s.silent_gaps = None
    s.next_tags = None


def is_line_open() -> bool:
    """A whole line that was said in between closes it."""
    return not s.is_broken and s.open_line > 0 and s.open_line == len(s.lines)


def compose_part(text: str, is_spaced: bool) -> None:
    if is_line_open():
        line = s.lines[s.open_line - 1]
        line["text"] = f"{line['text']}{'' if s.gap == NO_GAP else ' '}{text}"
    else:
        push(s.lines, {"speaker": None, "text": text})
        s.open_line = len(s.lines)
        if s.next_tags is not None:
            s.lines[s.open_line - 1]["tags"] = s.next_tags
        s.next_tags = None
        tell_line()
    s.gap = FIRM_GAP if is_spaced else NO_GAP
    s.is_broken = False
    s.is_glued = False
    s.silent_gaps = None


def compose_space() -> None:
    if not s.is_broken:
        s.gap = max(s.gap, LOOSE_GAP)


def compose_break() -> None:
    if not s.is_glued and s.silent_gaps is None:
        s.is_broken = True


def compose_glue() -> None:
    s.is_broken = False
    s.is_glued = True


def compose_open() -> None:
    s.silent_gaps = [s.gap, s.silent_gaps]


def compose_close() -> None:
    if s.silent_gaps is not None:
        s.gap = int(s.silent_gaps[0])
        s.silent_gaps = s.silent_gaps[1]
    else:
        s.gap = FIRM_GAP if s.gap == FIRM_GAP else NO_GAP
        s.is_broken = False


def compose_tag(tag: str) -> None:
    """A row holds no list, so its tags are one text with a line for each."""
    if is_line_open():
        line = s.lines[s.open_line - 1]
        line["tags"] = with_tag(line["tags"], tag)
    else:
        s.open_line = 0
        s.next_tags = with_tag(s.next_tags, tag)


def with_tag(tags: Data, tag: str) -> str:
    return f"{tag}\n" if tags is None else f"{tags}{tag}\n"
