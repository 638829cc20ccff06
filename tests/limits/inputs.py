"""Specs at and past the limits; benchmarks/scaling.py times the same ones."""

import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import ashdsl

MEMORY_CAP = 2 * 2**30
PRELUDE = """\
params { n = 1 }
kind card { var link: card = none; var marks = 0 }
card token {}
zone pile of card
state { x = 0 }
setup { let made = copy token to pile; made.link = made }
"""
LIVE = "zone board of card live; setup { repeat 4000 { copy token to board } }\n"


def game(body, more=""):
    return f"{PRELUDE}game g {{\ncommand go {{\n{body}\n}}\n}}\n{more}\n"


def nested(opening, core, closing, depth):
    return "".join(opening.replace("%", str(i)) for i in range(depth)) + core + closing * depth


def loops(depth):
    return nested("for c% in pile {\n", "x += 1", "\n}", depth)


def queries(depth):
    return "x = " + nested("sum(c% in pile: ", "1", ")", depth)


def blocks(depth):
    return nested("if x < 1% {\n", "x += 1", "\n}", depth)


def brackets(depth):
    return "x = " + nested("(params.n + ", "1", ")", depth)


def study(settings, more="", policy="random"):
    return game("x += 1", f"study s {{ play = g; policy = {policy}; {settings} }}\n{more}")


def cards(count):
    designs = (
        f'card c{i} "牌 {i}" {{ count = {int(i < 20)}; cost = 1; damage = {i % 7 + 1}; '
        f'text = "Deal {{self.damage}}"; on play() {{ deal({i % 3}) }} }}'
        for i in range(count)
    )
    measured = "study s { play = combat; policy = random; seeds = 1..100; metric wins = permille(won) }"
    return "\n".join(['use "std:combat"', *designs, measured]) + "\n"


def sheet(count):
    """A spec on `std:deckbuilder`, and the sheet of its cards."""
    rows = (f"c{i},牌 {i},{int(i < 10)},{i % 3},{i % 7 + 4},{i % 5},{i % 11 == 0:d}" for i in range(count))
    template = (Path(ashdsl.__file__).parent / "templates/deckbuilder/deckbuilder.ash").read_text("utf-8")
    kept = [line for line in template.splitlines() if not line.startswith("amend card")]
    spec = "\n".join(kept).partition("study balance")[0]
    measured = "study s { policy = greedy; seeds = 1..100; metric wins = permille(ending == summit) }"
    return f"{spec}\n{measured}\n", "\n".join(["name,title,count,cost,damage,block,poison", *rows]) + "\n"


def scenes(count):
    lines = ["state { x = 0 }", "story tale {"]
    for i in range(count):
        near, far = (f"s{j}" if j < count else "last" for j in (i + 1, i + count // 10))
        lines.append(
            f'scene s{i} {{ say "{i}: {{x}}"; choice a "A" {{ x += 1 }} -> {near}; choice b "B" -> {far} }}'
        )
    measured = "study s { play = tale; policy = random; seeds = 1..100; metric seen = coveragePermille }"
    return "\n".join([*lines, "ending last {}", "}", measured]) + "\n"


RANDOM_STUDY = "study r { policy = random; seeds = 1..200; metric m = mean(x) }\n"


def wide_range():
    bids = "command bid(n in 0..10000) { x += n; t += 1 }"
    return f"game g {{ state {{ x = 0; t = 0 }}\n{bids}\nwin when t >= 10 }}\n{RANDOM_STUDY}"


def wide_zone():
    pile = "zone z of c; setup { repeat 4000 { copy d to z }; shuffle z }"
    taking = "command a(p in z) { x += 1; remove p }; win when x >= 50"
    return f"kind c {{ v = 1 }}\nc d {{}}\ngame g {{ state {{ x = 0 }}; {pile}\n{taking} }}\n{RANDOM_STUDY}"


def flags(count=1000):
    lines = ["state { x = 0", *(f"f{i} = false" for i in range(count)), "}", "story s {"]
    for i in range(count):
        onward = f"s{i + 1}" if i + 1 < count else "fin"
        lines.append(f'scene s{i} {{ once choice a "A" {{ f{i} = true; x += 1 }} -> {onward}')
        lines.append(f'choice b "B" when f{max(0, i - 1)} -> {onward} }}')
    return "\n".join([*lines, "ending fin {} }", RANDOM_STUDY])


class Excess(NamedTuple):
    text: str
    says: str
    """A pattern for the limit that the answer must name."""
    args: tuple[str, ...] = ("check",)
    exit_code: int = 2
    others: tuple[tuple[str, str], ...] = ()
    """More files, by name."""


def faulting(text, *args, says="limit"):
    return Excess(text, says, ("run", *(args or ("--commands", "go"))), exit_code=1)


def excesses():
    fill = "repeat 4000 { copy token to pile }"
    feedback = "loop l { start = 1; gain = 9; delay = 0; inject = 0; turns = 100001; shrink = 1 to 2 }"
    endless = "expedition road { encounters = 1000000000000; fight g() }"
    return {
        "file size": Excess("#" * 2**23 + "\n", "8 MiB"),
        "files": Excess(
            'use "1.ash"', "256", others=tuple((f"{i}.ash", f'use "{i + 1}.ash"') for i in range(1, 300))
        ),
        "picture size": Excess(
            game("", 'table { picture token "a.png" }'), "2 MiB", others=(("a.png", " " * (2**21 + 1)),)
        ),
        "nested loops": Excess(game(loops(17)), "16"),
        "nested queries": Excess(game(queries(17)), "16"),
        "nested blocks": Excess(game(blocks(41)), "40"),
        "nested brackets": Excess(game(brackets(51)), "50"),
        "a million brackets": Excess(game("x = " + "(" * 10**6), "50"),
        "a million braces": Excess(game("if true {" * 900_000), "40"),
        "nested texts": Excess(game("say " + nested('"{', "1", '}"', 100_000)), "deep"),
        "minus signs": Excess(game("x = " + "- " * 100_000 + "x"), "deep"),
        "nested conditions": Excess(game("x = " + nested("if true then ", "1", " else 0", 20_000)), "deep"),
        "a chain of fields": Excess(game("x = pile[0]" + ".link" * 100_000 + ".marks"), "deep"),
        "a long number": Excess(game("x = " + "9" * 10**6), "10¹²|1,000,000,000,000"),
        "runs": Excess(
            study("seeds = 1..1000000001; metric m = total(x)"), "10⁹|1,?000,?000,?000", ("measure",)
        ),
        "sweep points": Excess(
            study("seeds = 1..1; metric m = total(x)", "sweep w of s { params.n in 0..1000000000000 }"),
            "100,?000",
            ("measure", "w"),
        ),
        "metric rows": Excess(
            study("seeds = 1..1; metric m(i in 1..1000000000000) = total(i)"), "100,?000", ("measure",)
        ),
        "loop turns": Excess(feedback, "100,?000", ("measure",)),
        "steps": faulting(game("while true {}")),
        "calls": faulting(game("again()", "rule again() { again() }")),
        "pieces": faulting(game("while true { copy pile to pile }")),
        "scenes": faulting("story tale { scene round { goto -> round } }", "--policy", "random"),
        "queries in queries": faulting(
            game(f"{fill}; x = sum(a in pile: sum(b in pile: count(c in pile where c == b)))")
        ),
        "commands": faulting(game("x += 1"), "--policy", "random"),
        "commands on offer": faulting(
            f"{PRELUDE}game g {{ setup {{ {fill} }}; command go(a in pile, b in pile, c in pile) {{}} }}",
            *("--policy", "random"),
        ),
        "fights": faulting(
            f"{PRELUDE}game g {{ command go {{}}; win when true }}\n{endless}", "--policy", "random"
        ),
        "elements": Excess("state { board[101, 100] = 0 }", "10,?000"),
        "zones in an array": Excess("kind card {}; zone column[401] of card", "400"),
        "a flow with nothing to ask": faulting(
            "game g { flow { while true { choose { choice go when false } } } }", "--policy", "random"
        ),
        "reactions": faulting(
            game("echo()", LIVE + "rule echo() {}; amend kind card { after echo { echo() } }"), says="65,536"
        ),
        "pieces of loops": faulting(
            game(f"{fill}; walk()", "rule walk() { for c in pile + pile { move c to pile; walk() } }"),
            says="65,536",
        ),
        "a long range": faulting(game("x = count(i in 1..1000000000000)"), says="20,000,000"),
        "answers on offer": faulting(
            game("x = choose bid(n in 0..999999998 where n < 0)"), says="1,000,000 commands"
        ),
        "text that doubles": faulting(game('let t = "ab"; repeat 60 { t = "{t}{t}" }; say t')),
    }


def run_capped(excess, folder, timeout):
    for name, text in [("spec.ash", excess.text), *excess.others]:
        (folder / name).write_text(text, "utf-8")
    command, *rest = excess.args
    return subprocess.run(
        [sys.executable, "-m", "ashdsl", command, folder / "spec.ash", *rest],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
