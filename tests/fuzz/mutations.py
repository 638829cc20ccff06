"""Ways to damage a file. Most keep the syntax, so that the mutant gets past the parser."""

import copy
import re
from functools import cache

TOKEN = re.compile(r"#[^\n]*|\w+|->|\.\.|[-+*<>=!]=|[^\s]")
NUMBERS = [0, 0, 1, 1, 2, 3, 7, 64, 65, 100, 999, 1000, 4096, 4097, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 10**6]
NUMBERS += [10**12 - 1, 10**12, 10**12 + 1]
FAMILIES = [
    ["+", "-", "*", "/", "%"],
    ["==", "!=", "<", "<=", ">", ">="],
    ["+=", "-=", "*=", "="],
    ["and", "or"],
    ["true", "false"],
    ["min", "max", "roll"],
    ["copy", "move"],
    ["any", "all"],
    ["least", "most"],
    ["first", "pick"],
    ["win", "loss", "reject"],
    ["won", "ended"],
    ["if", "while"],
    ["top", "middle", "bottom", "left", "right", "seat"],
    ["row", "fan", "pile", "column", "grid", "die", "gauge", "number"],
    ["topLeft", "bottomRight", "mark", "hide", "suit", "rank", "copies", "picture"],
    ["table", "help"],
    ["total", "mean", "lowest", "highest", "entropy"],
]
KIN = {word: family for family in FAMILIES for word in family}
ODD_WORDS = [
    *[
        "none",
        "self",
        "every",
        "not",
        "in",
        "is",
        "then",
        "else",
        "to",
        "top",
        "of",
        "when",
        "where",
        "return",
        "back",
        "hidden",
        "once",
        "var",
        "tally",
        "set",
        "amend",
        "as",
        "click",
    ],
    *[
        "params",
        "active",
        "ending",
        "encounter",
        "swapped",
        "runs",
        "zone",
        "text",
        "int",
        "__proto__",
        "constructor",
        "class",
        "打击",
        "ｈｐ",
    ],
    *[
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        '"',
        "\\",
        ";",
        ",",
        ".",
        "..",
        ":",
        "->",
        "#",
        "，",
        "“",
        "”",
        "（",
        "0.5",
        "50%",
        "&&",
        "1e9",
        "0x10",
        "９",
        "-",
        "{}",
        '""',
        '"{"',
        '"{1}"',
    ],
    *["\n", "\r", "\t", "\0", "\u3000", "\ufeff", "\u2028", "\x85", "\x1b", "😀", "\u0301", "9" * 5000],
]
ODD_VALUES = [None, True, False, 0, -1, 1, 1.5, 2**32, 2**53 + 2, 10**12, -(10**12) - 1, 4097, "", "x", "0"]
ODD_VALUES += ["__proto__", "constructor", "\ud800", [], {}, [[]], [None], {"__proto__": 1}]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"]


@cache
def tokens_of(text):
    return [match for match in TOKEN.finditer(text) if match[0][0] != "#"]


@cache
def neighbours(text):
    """For each token, the words that follow it somewhere, which are likely to fit in each other's place."""
    found = {}
    for before, token in zip(tokens_of(text), tokens_of(text)[1:], strict=False):
        if token[0].isidentifier():
            found.setdefault(before[0], []).append(token[0])
    return found


def token_edit(random, text):
    """The start, the end and the new text."""
    tokens = tokens_of(text)
    way = random.choices(["number", "kin", "name", "odd", "drop"], [5, 3, 3, 2, 1])[0]
    for _ in range(200):
        index = random.randrange(len(tokens))
        word, (start, end) = tokens[index][0], tokens[index].span()
        if way == "number" and word.isdecimal():
            near = [int(word) + 1, int(word) - 1, -int(word), 10 * int(word)]
            return start, end, str(random.choice([random.choice(NUMBERS), -random.choice(NUMBERS), *near]))
        if way == "kin" and word in KIN:
            return start, end, random.choice(KIN[word])
        if way == "name" and word.isidentifier() and index:
            return start, end, random.choice(neighbours(text)[tokens[index - 1][0]])
        if way == "odd":
            return start, random.choice([start, end]), random.choice(ODD_WORDS) + random.choice(["", " "])
        if way == "drop":
            break
    return start, tokens[min(index + random.choice([0, 0, 1, 3]), len(tokens) - 1)].end(), ""


def mutate_lines(random, text):
    lines = text.split("\n")
    source, place = random.randrange(len(lines)), random.randrange(len(lines))
    way = random.choice(["drop", "repeat", "move", "copy", "swap"])
    line = lines.pop(source) if way in ("drop", "move", "swap") else lines[source]
    if way != "drop":
        lines.insert({"repeat": source, "swap": source + 1}.get(way, place), line)
    return "\n".join(lines)


def mutate_bytes(random, data):
    start = random.randrange(len(data))
    middle = random.choice([b"", random.randbytes(1), random.randbytes(3), data[start : start + 20] * 2])
    return (
        data[:start] + middle + (data[start + random.choice([0, 1, 8]) :] if random.random() < 0.85 else b"")
    )


def mutate_text(random, text):
    """Gives bytes."""
    luck = random.random()
    if luck < 0.06:
        return mutate_bytes(random, text.encode(random.choice(["utf-8", "utf-8", *ENCODINGS])))
    if luck < 0.25:
        return mutate_lines(random, text).encode()
    edits = {token_edit(random, text) for _ in range(random.choice([1, 1, 1, 2, 3]))}
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text.encode(random.choice(ENCODINGS) if luck > 0.97 else "utf-8")


def places(value):
    """Each container in a JSON value, with each of its keys."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


def mutate_json(random, value):
    """Changes one place in a list or an object."""
    everywhere = list(places(value))
    owner, key = random.choice(everywhere)
    old = owner[key]
    way = random.choices(["alike", "odd", "drop", "repeat"], [5, 3, 1, 1])[0]
    if way == "alike":
        alike = [other[name] for other, name in everywhere if type(other[name]) is type(old)]
        if type(old) is int:
            alike = [random.choice(alike), old + 1, old - 1, random.choice(NUMBERS)]
        owner[key] = not old if type(old) is bool else copy.deepcopy(random.choice(alike))
    elif way == "odd":
        owner[key] = copy.deepcopy(random.choice(ODD_VALUES))
    elif way == "drop":
        del owner[key]
    elif isinstance(owner, list):
        owner[key:key] = [copy.deepcopy(old)] * random.choice([1, 1, 70])
    else:
        owner[random.choice([f"{key}x", "__proto__", "constructor"])] = copy.deepcopy(old)
