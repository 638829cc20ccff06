"""Pitfall: any name that .ash allows works for anything that can be named, on every target.

Each case gives one role to all the names at once. The thing with the i-th name holds or adds i, so two names
that became one in a kernel would spoil the total.
"""

import builtins as python_builtins
import json
import keyword
import os
import re
from functools import cache
from typing import NamedTuple

import pytest

from ashdsl import builtins
from ashdsl.check.checker import check_text
from tests.parity.summaries import loop_everywhere, study_everywhere
from tests.parity.targets import STANDALONE, Built, build_file
from tests.parity.transcript import Ask, KernelPlayer, Script, look, play_everywhere, relay

RESERVED = """and or not if then else in is where every true false none let for repeat while return copy move
remove shuffle emit oneof require to of as on when"""
JAVASCRIPT = """arguments await case catch const debugger default delete do enum eval export extends function
implements instanceof interface new null package private protected public static super switch this throw
typeof undefined var void yield NaN Infinity Math JSON Object Array Map Number String Error globalThis process
constructor prototype toString valueOf hasOwnProperty toJSON length name __proto__ __defineGetter__"""
AWKWARD = """s S self State state send start design zone kind piece play _ __ ___ _s __x __x__ _State__x
__init__ __slots__ __class__ __dict__ __debug__ a a_ a__ _a A a_b a_b_c b b_c c aB a_B class_ class__ Class
x_1 x_2 x t 打击 防御 é É ß 𠀀 a·b ℘ i32 func memory local len min max abs range str list"""
LANGUAGE = """self params won ended rejects encounter ending active swapped runs blocked seat back crossed
int bool text otherwise lost say goto"""
# What a spec cannot declare in some scope, because the language has it there already.
TAKEN = {
    *LANGUAGE.split(),
    *builtins.FUNCTIONS,
    *builtins.QUERIES,
    *builtins.AGGREGATES,
    *builtins.SIGNALS,
    *builtins.REASONS,
    builtins.CONCEDE,
    builtins.RANDOM_POLICY,
}


# The roles whose names share a scope with a kernel's own.
BESIDE_THE_RUNTIME = ("state", "rule", "argument", "local", "design", "member")
SAMPLE = 1 if "ASHDSL_EXAMPLES" in os.environ else 10
DEFINED = re.compile(r"^(?:export )?(?:def|class|function|const|let|import) (\w+)|^(\w+) = |\bs\.(\w+)", re.M)


@cache
def runtime_names():
    """Read from generated kernels, so that a new name in a runtime is tried too."""
    sources = build_file("tests/conformance/cases/streams.ash").sources
    names = {"".join(groups) for target in STANDALONE for groups in DEFINED.findall(sources[target])}
    return names | set(re.findall(r"\w+", sources["py"])) & set(dir(python_builtins))


def hostile_names(role):
    names = {*keyword.kwlist, *keyword.softkwlist, *JAVASCRIPT.split(), *AWKWARD.split()}
    if "ASHDSL_EXAMPLES" in os.environ:
        names |= runtime_names()
    elif role in BESIDE_THE_RUNTIME:
        # To save time, each role tries every other one.
        names.update(sorted(runtime_names())[BESIDE_THE_RUNTIME.index(role) % 2 :: 2])
    if role == "kind":
        # A line that starts with one of these declares no design.
        names -= {"kind", "enum"}
    return sorted(names - set(RESERVED.split()))


class Role(NamedTuple):
    """Lines to write for each name. `@` stands for the name, `%` for its number."""

    use: str = ""
    top: str = ""
    game: str = ""
    kind: str = ""
    seats: str = ""
    enum: str = ""
    scene: str = ""
    story: str = ""
    study: str = ""
    word: str = ""


ROLES = {
    "param": Role("zzSum += params.@", top="params { @ = % }"),
    "state": Role("@ += %; zzSum += @", top="state { @ = 0 }"),
    "game state": Role("@ += %; zzSum += @", game="state { @ = 0 }"),
    "zone": Role("let zz% = copy zzCard to @; zzSum += % * size(@)", top="zone @ of zzKind"),
    "seat's field": Role("zzWest.@ += %; zzSum += zzWest.@", seats="state { @ = 0 }"),
    "seat's zone": Role("copy zzCard to zzWest.@; zzSum += % * size(zzWest.@)", seats="zone @ of zzKind"),
    "design": Role("zzSum += @.zzHook()", top="zzKind @ { zzStat = %; on zzHook() -> int { return % } }"),
    "kind": Role("zzSum += sum(zz in every @: zz.zzStat)", top="kind @ { zzStat = % }; @ zzOf% {}"),
    "stat": Role("zzSum += zzPile[0].@", kind="@ = %"),
    "var": Role("zzPile[0].@ += %; zzSum += zzPile[0].@", kind="var @ = 0"),
    "tally": Role("zzCard.@ += %; zzSum += zzPile[0].@", kind="tally @"),
    "hook": Role("zzSum += zzPile[0].@()", kind="on @() -> int { return % }"),
    "rule": Role("zzSum += @()", top="rule @() -> int { return % }"),
    "argument": Role("zzSum += zzRule%(%)", top="rule zzRule%(@: int) -> int { return @ + zzBusy() }"),
    "local": Role("let @ = %; zzSum += zzBusy() + @ / 1 + zzPile[0].zzStat * (size(zzPile) - zzSum)"),
    "query's local": Role("zzSum += sum(@ in zzPile: @.zzStat + %)"),
    "enum": Role("if zzOf% != zzNot% { zzSum += % }", top="enum @ { zzOf%; zzNot% }"),
    "member": Role('zzMood = @; say "{zzMood}"; if zzMood != zzFirst { zzSum += % }', enum="@"),
    "signal": Role(
        "emit @; zzSum += zzOf%", top="signal @; channel zzOf% { start = 0; charge zzBy% on @ = % }"
    ),
    "channel": Role("zzSum += @", top="channel @ { start = %; limit <= -1 }"),
    "charge": Role("zzSum += @", top="channel zzOf% { start = 0; charge @ on zzPing = % }"),
    "invariant": Role("if not @ { zzSum += % }", game="invariant @ = zzSum < 0"),
    "digest field": Role("zzSum += %", game="@ = %"),
    "command": Role(game="command @ { zzSum += % }", word="@"),
    "reason": Role("zzSum += %", game="command zz%x { require zzSum < 0 else @ }", word="zz%x"),
    "speaker": Role('say @ "%"; zzSum += %'),
    "choice": Role(scene='once choice @ "" { zzSum += % * visits(zzHub.@) }', word="@"),
    "scene": Role(
        scene='choice zz%x "" -> @', story="scene @ { zzSum += % * visits(@); goto -> zzHub }", word="zz%x"
    ),
    "ending": Role("zzSum += %", scene='choice zz%x "" -> @', story="ending @ {}"),
    "beat": Role("zzSum += @.tension", story="beat @ { tension = %; target = 0 }"),
    "entry": Role("zzSum += %", top="expedition @ { encounters = 1; fight zzGame() }"),
    "policy": Role("zzSum += %", top='policy @ = script "zz%x"', game="command zz%x {}"),
    "metric": Role("zzSum += %", study="metric @ = total(%)"),
    "study": Role(
        "zzSum += %", top="study @ { play = zzGame; policy = zzBrief; seeds = 1..1; metric zz = total(%) }"
    ),
    "loop": Role(
        "zzSum += @.start",
        top="loop @ { start = %; gain = 9; delay = 0; inject = 0; turns = 1; shrink = 1 to 2 }",
    ),
    "test": Role("zzSum += %", top="test @ { play = zzGame; given { zzSum = % }; expect zzSum == % }"),
}

SPEC = """\
enum zzEnum {{ zzFirst
{enum}
}}
kind zzKind {{ zzStat = 0; on zzHook() -> int {{ return 0 }}
{kind}
}}
zzKind zzCard {{}}
state {{ zzSum = 0; zzMood = zzFirst }}
zone zzPile of zzKind
signal zzPing
setup {{ copy zzCard to zzPile; emit zzPing }}
rule zzBusy() -> int {{ for zz in zzPile {{ move zz to zzPile }}; return size(zzPile) - 1 }}
{top}
game zzGame {{
seats zzEast, zzWest {{ state {{ zzScore = 0 }}
{seats}
}}
{game}
command zzGo {{
{use}
}}
}}
story zzTale {{
scene zzHub {{
{scene}
choice zzFight "" -> zzArena
}}
scene zzArena {{ fight zzGame() won -> zzEnd lost -> zzEnd }}
{story}
ending zzEnd {{}}
}}
policy zzBrief = script "zzGo"
study zzStudy {{ play = zzGame; policy = zzBrief; seeds = 1..1; metric zzTotal = total(zzSum)
{study}
}}
"""


def fill(template, names):
    return [template.replace("%", str(i)).replace("@", name) for name, i in names.items() if template]


def spec_text(role, names):
    parts = {key: "\n".join(fill(template, names)) for key, template in role._asdict().items()}
    if role is ROLES["digest field"]:
        parts["game"] = f"digest {{\n{parts['game']}\n}}"
    return SPEC.format(**parts)


def build_with_all_allowed(role, candidates, more=""):
    """Leaves out the names that the checker refuses, which only those of the language may be."""
    names = {name: i for i, name in enumerate(candidates, 1)}
    while (checked := check_text(spec_text(role, names) + more)).spec is None:
        errors = [error for error in checked.diagnostics if error.severity == "error"]
        lines = " ".join(error.span.source.line_text(error.span.line) for error in errors)
        refused = {error.span.text for error in errors} & TAKEN & names.keys()
        refused = refused or set(re.findall(r"\w+", lines)) & TAKEN & names.keys()
        assert refused, "\n".join(error.render() for error in errors[:5])
        names = {name: i for name, i in names.items() if name not in refused}
    return Built(checked.spec), names


@pytest.mark.parametrize("role", ROLES)
def test_hostile_names(role):
    built, names = build_with_all_allowed(ROLES[role], hostile_names(role))
    words = tuple(fill(ROLES[role].word, names))
    moves = (*words, "zzFight", "zzGo") if ROLES[role].scene else ("zzFight", "zzGo", *words)
    script = Script("zzTale", moves=(*moves, "concede"))
    last = play_everywhere(built, script, every_step=False)[-1]
    assert last["ending"] == "zzEnd"
    assert f'"zzSum":{sum(names.values())}' in last["digest"]
    for target in STANDALONE:
        kernel = built.kernels[target]
        loaded = kernel.load(json.dumps(last["save"]))
        assert look(KernelPlayer(kernel, script, loaded)).items() <= last.items()

    for study in built.spec.studies:
        study_everywhere(built, study, range(1, 2), optimised=study is built.spec.studies[-1])
    for loop in built.spec.loops:
        assert loop_everywhere(built, loop.name)["series"][0] == names[loop.name]
    for test in built.spec.tests[::SAMPLE]:
        assert play_everywhere(built, Script("zzGame", test=test))[-1]["expects"] == [True]
    for entry in built.spec.expeditions[::SAMPLE]:
        assert play_everywhere(built, Script(entry.name))[-1]["entry"] == entry.name
    if role == "policy":
        frames = play_everywhere(
            built, Script("zzGame", moves=tuple(Ask((name,)) for name in names)), every_step=False
        )
        assert [frame["word"] for frame in frames[1:]] == fill("zz%x", names)


def test_names_that_collide_when_joined():
    text = """
    kind a { b_c = 1; var v_w = 2; on h_i() -> int { return 3 } }
    kind a_b { c = 4; on i() -> int { return 5 } }
    kind a_v { var w = 6 }
    kind a_h { on i() -> int { return 7 } }
    a x { on h_i() -> int { return 8 } }
    a_b y {}
    a_v z {}
    a_h x_h { on i() -> int { return 9 } }
    a_h plain {}
    params { x = 10; x_b_c = 11 }
    state { a_b_c = 12; params_x = 13; north_score = 14; north_hand = 15; a_v_w = 16 }
    rule a_h_i() -> int { return 17 }
    rule x_h_i() -> int { return 18 }
    rule g_go() -> int { return 19 }
    rule go() -> int { return 20 }
    game g {
      seats north, south { state { score = 21 }; zone hand of a }
      command go {
        say "{x.b_c} {x.v_w} {y.c} {y.i()} {z.w} {plain.i()} {x.h_i()} {x_h.i()}"
        say "{params.x} {params.x_b_c} {a_b_c} {params_x} {north_score} {north_hand} {a_v_w}"
        say "{a_h_i()} {x_h_i()} {g_go()} {go()} {north.score}"
      }
    }
    story tale {
      scene p { choice q_r "" { say "p.q_r" } -> p_q }
      scene p_q { choice r "" { say "p_q.r {visits(p.q_r)} {visits(p_q.r)}" } -> p_q_r }
      ending p_q_r { say "end" }
    }
    """
    built = Built(check_text(text).require())
    said = [line["text"] for line in play_everywhere(built, Script("g", moves=("go",)))[-1]["lines"]]
    assert said == ["1 2 4 5 6 7 8 9", "10 11 12 13 14 15 16", "17 18 19 20 21"]
    said = [line["text"] for line in play_everywhere(built, Script("tale", moves=("q_r", "r")))[-1]["lines"]]
    assert said == ["p_q.r 1 1", "end"]


WAITING = """waiting at AT answer ANSWER flow start resume settle abandon asking texts frames frame seal
flowing kept numbers kept_int kept_card kept_seat heard reacting orders REACTION reaction listener first
stop result held case argument value undecided skipping sealed asked turn element outermost refusal conceder
conceded rotation removed playing score rank ranks next owner indexOf seatOf choose me choice before after
order live end break continue title carried_int_0 in_zzList unvisited_zzKind pop_waiting deciding_seat
zzAsk_choose_zzYes ord 问 弃牌"""
WAITING_ROLES = {
    "array": Role("@[1] += zzAsk(%); zzSum += @[1]", top="state { @[2] = 0 }"),
    "zone": Role("copy zzCard to @[1]; zzSum += zzAsk(%) * size(@[1])", top="zone @[2] of zzKind live"),
    "local": Role("if true { let zzList[2] = 0; let @ = %; zzSum += zzAsk(0) + @ + zzList[1] }"),
    "rule": Role("zzSum += @()", top="rule @() -> int { return zzAsk(0) }; after @ { result += % }"),
    "kind": Role(
        "for zz in every @ { zzSum += zzAsk(0) + zz.zzStat }", top="kind @ { zzStat = % }; @ zzOf% {}"
    ),
    "enum": Role("if zzOf% != zzYes% { zzSum += zzAsk(%) }", top="enum @ { zzOf%; zzYes% }"),
    "answer": Role("choose { choice @ { zzSum += % } }", word="@"),
}
ASK = """
rule zzAsk(n: int) -> int {
  let said = "{n}"
  for zz in zzPile { move zz to zzPile; choose "{said}" by every seat { choice zzYes } }
  return n
}
before zzAsk order 1 { for zz in zzPile { remove zz; copy zz to zzPile } }
"""


@pytest.mark.parametrize("role", WAITING_ROLES)
def test_names_beside_those_of_waiting_code(role):
    """The new keywords and built-ins are among them, since none is reserved."""
    unfit = {"kind": {"before", "after"}}.get(role, set())
    parts = WAITING_ROLES[role]
    built, names = build_with_all_allowed(parts, sorted(set(WAITING.split()) - unfit), ASK)
    script = Script("zzGame", moves=("zzGo", *(fill(parts.word, names) or ["zzYes"] * 2 * len(names))))
    last = play_everywhere(built, script, every_step=False)[-1]
    assert (last["asking"], last["rejects"]) == (None, 0)
    assert last["save"]["state"]["zzSum"] == sum(names.values())
    relay(built, Script("zzGame", moves=script.moves[:2]))
