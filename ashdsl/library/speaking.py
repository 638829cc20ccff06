"""Texts in the host's language.

A kernel that has translations computes each text as it is written, with `abi.Marker`s round its passages and
their insertions. Only a text that leaves for the host is translated, so no state depends on the language.
"""

from ashdsl.builtins import MAX_TEXT
from ashdsl.ir.abi import Marker, Shape
from ashdsl.library.prelude import *
from ashdsl.library.values import read_name

MOST_REMEMBERED = 500
LONGEST_TRANSLATION = 10 * MAX_TEXT
"""Passages in passages could double a text at each level, by repeating an insertion."""
MILLION = 1_000_000
WORDINGS_FORMAT = 1


def languages() -> Data:
    return keys(table("texts in")) if known.speaks else []


def speak(language: Data) -> None:
    if language is not None:
        if len(languages()) == 0:
            raise ValueError("this kernel has no translations")
        if known.speaks:
            read_name(languages(), language, "the language")
    if known.speaks:
        s.language = language
        s.spoken = None


def translate(name: Data) -> Data:
    if shape(name) != Shape.TEXT:
        raise ValueError("a name must be text")
    return name_in(s.language, str(name)) if known.speaks else name


def name_in(language: Data, name: str) -> str:
    found = None if language is None else table("names in")[str(language)][name]
    return name if found is None else str(found)


def as_written(text: str) -> str:
    return put_into(None, text)


def spoken(text: str) -> str:
    """Most texts of a view are those of the view before."""
    if s.spoken is None or s.spoken_count >= MOST_REMEMBERED:
        s.spoken = {}
        s.spoken_count = 0
    if s.spoken[text] is None:
        s.spoken[text] = put_into(s.language, text)
        s.spoken_count += 1
    return str(s.spoken[text])


def put_into(language: Data, text: str) -> str:
    """A save may hold anything, so a marker that is out of place is passed over."""
    made = ""
    passage: Data = None
    for letter in letters(text):
        point = code_point(str(letter))
        if point < Marker.OPEN or point > Marker.CLOSE:
            made += str(letter)
        elif point == Marker.OPEN:
            passage = {"outer": passage, "before": made, "key": None, "holes": [], "start": ""}
            made = ""
        elif passage is not None:
            if point == Marker.CLOSE:
                made = str(passage["before"]) + translation(language, passage, made)
                passage = passage["outer"]
            elif point == Marker.HOLE:
                passage["start"] = made
                made = ""
            elif point == Marker.FILLED:
                push(passage["holes"], made)
                made = str(passage["start"]) + made
                passage["start"] = ""
            else:
                passage["key"] = made if passage["key"] is None else passage["key"]
                made = ""
    return made


def translation(language: Data, passage: Data, written: str) -> str:
    """What has no key is a name."""
    if language is None or passage["key"] is None:
        return name_in(language, written)
    pattern = table("texts in")[str(language)][str(passage["key"])]
    if pattern is None:
        return written
    made = filled(pattern, passage["holes"])
    return made if len(passage["holes"]) == 0 or len(letters(made)) <= LONGEST_TRANSLATION else written


def filled(pattern: Data, holes: Data) -> str:
    """A pattern lists texts, insertions by their index, and plurals as [insertion, rule, form…]."""
    made = ""
    for part in pattern:
        if shape(part) == Shape.TEXT:
            made += str(part)
        elif shape(part) == Shape.INT:
            made += inserted(holes, int(part))
        else:
            sample = plural_sample(inserted(holes, int(part[0])))
            made += filled(part[2 + int(table("plural rule")[int(part[1])][sample])], holes)
    return made


def inserted(holes: Data, at: int) -> str:
    return str(holes[at]) if at < len(holes) else ""


def plural_sample(number: str) -> int:
    """See `PLURAL_SAMPLES`. What has no digits, as a secret has not, counts as many."""
    digits = letters("0123456789")
    rest = -1
    is_large = False
    for letter in letters(number):
        digit = position(digits, letter)
        if digit >= 0:
            rest = max(rest, 0) * 10 + digit
            is_large = is_large or rest >= 200
            rest = rest % MILLION
    if rest < 0:
        return 100
    if not is_large:
        return rest
    return 200 if rest == 0 else 100 + rest % 100


def add_wording(into: Data, text: Data, text_key: str, id_key: str, tags_key: str) -> None:
    """Sets a text that may be null, and the id and the tags of the passage that it starts with."""
    words: Data = []
    word = ""
    is_in_id = True
    spelt = letters("" if text is None else str(text))
    for at in range(1, len(spelt) if len(spelt) > 0 and code_point(str(spelt[0])) == Marker.OPEN else 0):
        point = code_point(str(spelt[at]))
        if point == Marker.TAG or point == Marker.BODY:
            push(words, word)
            word = ""
            is_in_id = True
        elif str(spelt[at]) == "#":
            is_in_id = False
        elif is_in_id:
            word += str(spelt[at])
        if point == Marker.BODY or point == Marker.CLOSE:
            break
    tags: Data = []
    for at in range(1, len(words)):
        push(tags, words[at])
    into[text_key] = None if text is None else spoken(str(text))
    into[id_key] = words[0] if len(words) > 0 else None
    into[tags_key] = tags


def spoken_lines(lines: Data) -> Data:
    """Changes them, so it is for copies."""
    for line in lines:
        speak_line(line)
    return lines


def speak_line(line: Data) -> None:
    if known.composes:
        written = line["tags"]
    add_wording(line, line["text"], "text", "lineId", "tags")
    if known.composes and written is not None:
        line["tags"] = listed_tags(str(written))
    line["speakerName"] = None if line["speaker"] is None else name_in(s.language, str(line["speaker"]))


def listed_tags(written: str) -> Data:
    """Each ends in a line break."""
    tags: Data = []
    tag = ""
    for letter in letters(written):
        if str(letter) == "\n":
            push(tags, tag)
            tag = ""
        else:
            tag += str(letter)
    return tags


def speak_view(view: Data) -> None:
    for option in view["options"]:
        add_wording(option, option["label"], "label", "lineId", "tags")
        option["message"] = None if option["message"] is None else spoken(str(option["message"]))
    if known.asks:
        add_wording(view, view["prompt"], "prompt", "promptId", "promptTags")
    if view["lines"] is not None:
        spoken_lines(view["lines"])


def unmark(text: Data, marked: Data) -> Data:
    """A save has its texts as they are written, for any kernel. The marked ones go in a section apart."""
    push(marked, text)
    return as_written(str(text)) if shape(text) == Shape.TEXT else text


def remarked(text: Data, wordings: Data, part: str, at: int) -> Data:
    """The marked text of the save that reads as this one, if it has one there."""
    if shape(wordings) != Shape.RECORD or shape(text) != Shape.TEXT:
        return text
    marked = wordings[part]
    if (
        position([WORDINGS_FORMAT], wordings["format"]) < 0
        or shape(marked) != Shape.LIST
        or at >= len(marked)
    ):
        return text
    return (
        marked[at] if shape(marked[at]) == Shape.TEXT and as_written(str(marked[at])) == str(text) else text
    )
