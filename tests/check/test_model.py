from pathlib import Path

import pytest

from ashdsl.check.checker import check, check_text
from ashdsl.check.sources.gather import read_sources
from ashdsl.model import code
from ashdsl.model.types import ENDING, PieceType

SPECS = sorted((Path(__file__).parents[2] / "specs").glob("*.ash"))


def spec_of(text):
    return check_text(text).require()


@pytest.mark.parametrize("path", SPECS, ids=lambda path: path.stem)
def test_each_example_and_each_of_its_variants_checks(path):
    sources = read_sources(path, Path.read_bytes)
    spec = check(sources).require()
    assert spec.name == path.stem
    for variant in spec.variants:
        assert check(sources, variant.changes).spec


def test_none_and_endings_take_their_type_from_their_context():
    spec = spec_of("""
        kind card {}; card strike {}
        state { held: card = none }
        channel anger { limit >= 1 }
        rule a() -> bool { return none == held }
        rule b() -> bool { return anger == ending }
        rule c() -> bool { let x = if anger == 1 then none else strike; return ending != none }
    """)
    a, b, c = (rule.body[0].value for rule in spec.rules)
    assert a.left.type == PieceType("card")
    assert (type(b.left), b.left.type, b.left.value) == (code.Literal, ENDING, "anger")
    assert c.arms[0][1].type == PieceType("card")
    assert isinstance(c.arms[0][0].left, code.AccountRef)


def test_an_inner_let_is_another_local():
    (rule,) = spec_of("rule f(x: int) -> int { if true { let x = x + 1 }; return x }").rules
    inner = rule.body[0].arms[0][1][0]
    assert inner.local is not rule.params[0]
    assert inner.value.first.local is rule.params[0] is rule.body[1].value.local


@pytest.mark.parametrize(
    ("arm", "flavour"),
    [
        ('say "a"', True),
        ("let k = roll(1, 2); k += 1; if k > 2 { chat() }", True),
        ('oneof { 1 { say "a" } }', True),
        ("n += 1", False),
        ("count()", False),
        ("outer = 1", False),
        ("return", False),
    ],
)
def test_a_oneof_is_flavour_if_it_can_only_say(arm, flavour):
    spec = spec_of(f"""
        state {{ n = 0 }}
        rule f(outer: int) {{ oneof {{ 1 {{ say "b" }} 1 {{ {arm} }} }} }}
        rule chat() {{ say "c" }}
        rule count() {{ n += 1 }}
    """)
    assert spec.rules[0].body[0].flavour is flavour


def test_a_metric_is_split_into_aggregates_constants_and_a_formula():
    spec = spec_of("""
        use "std:combat"
        card strike {}
        study s {
          policy = random; seeds = 3
          metric m(c in every card) = (
            total(turn where won) * params.enemyHp / (runs + (if c is strike then 1 else 0)))
        }
    """)
    (study,) = spec.studies
    (metric,) = study.metrics
    assert (study.entry, study.seeds) == ("combat", range(3, 4))
    assert [(a.name, a.value.span.text, a.where.span.text) for a in metric.aggregates] == [
        ("total", "turn", "won")
    ]
    assert [each.span.text for each in metric.constants] == ["params.enemyHp", "c is strike"]
    plain = {"Arithmetic", "Step", "Conditional", "Literal", "AggregateRef", "ConstantRef", "StudyValue"}
    assert {type(node).__name__ for node in code.walk(metric.formula)} == plain


def test_the_residual_counts_neither_observers_nor_what_plus_equals_reads():
    spec = spec_of("""
        state { added = 0; shown = 0; seed = 1; grown = seed; fine = 0; given = 0 }
        game g { digest { added }; show { given } }
        story tale { scene one { added += 1; fine += 1; say "{shown} {fine}" } }
        study s { policy = random; seeds = 1; metric r = consistencyResidual; metric a = total(added) }
        test t { given { given = 1 } }
    """)
    assert spec.studies[0].metrics[0].formula.value == len(["added", "shown", "seed"])


def test_a_score_serves_each_choice_of_its_name_and_can_be_inherited():
    spec = spec_of("""
        story tale {
          scene one { choice go "Go" -> two; choice stay "Stay" }
          scene two { choice go "Go" -> one }
        }
        policy second from first { stay = 4 }
        policy first { two.go = 2; go = 1; stay = 3 }
    """)
    scores = {(s.scene, s.command): s.value.value for s in spec.policies[0].scores}
    assert scores == {("one", "go"): 1, ("two", "go"): 2, ("one", "stay"): 4}


def test_axes_thresholds_and_pins_are_computed():
    spec = spec_of("""
        use "std:combat"
        set enemyHp = -25
        study s { policy = random; seeds = 1..params.handSize
          metric m = runs; threshold m > 2 * params.handSize }
        sweep w of s { enemyHp in [50, 110] percent; params.turnLimit in 1..8 step 3 }
        test t { set handSize = params.handSize + 1; set energyMax = params.handSize }
    """)
    assert (spec.studies[0].seeds, spec.studies[0].thresholds[0].bound) == (range(1, 4), 6)
    axes = [(axis.label, axis.tunable, axis.values) for axis in spec.sweeps[0].axes]
    assert axes == [
        ("enemyHp", "params.enemyHp", (-12, -27)),
        ("params.turnLimit", "params.turnLimit", (1, 4, 7)),
    ]
    assert spec.tests[0].pins == {"params.handSize": 4, "params.energyMax": 4}
    assert {t.name: t.value for t in spec.tunables}["params.handSize"] == 3


def test_amend_replaces_members_in_place_and_appends_the_others():
    spec = spec_of("""
        amend card strike "Blow" { cost = 2; on play() { deal(1) } }
        use "std:combat"
        card strike "Strike" { cost = 1; damage = 5 }
        amend game combat {
          state { energy = 9; mana = 0 }
          command play(c in hand) as x {}
          command rest {}
          win when mana > 3
        }
        amend state { turn = 7 }
        amend rule refill() {}
        story tale { scene one { say "a"; choice go "Go" -> one; choice stay "Stay" } }
        amend story tale { ending two {} }
        amend scene one { say "b"; choice go "Go" -> two; choice run "Run" -> two }
    """)
    (strike,) = spec.kinds[0].designs
    values = {tunable.name: tunable.value for tunable in spec.tunables}
    assert (strike.title, values["strike.cost"], values["strike.damage"], len(strike.hooks)) == (
        "Blow",
        2,
        5,
        1,
    )
    game = spec.game
    assert [(f.name, f.initial.value) for f in game.fields[:2]] == [("turn", 7), ("energy", 9)]
    assert game.fields[-1].name == "mana"
    assert [(c.name, c.short) for c in game.commands] == [("play", "x"), ("endTurn", "e"), ("rest", None)]
    assert game.win.span.text == "mana > 3"
    assert next(rule for rule in spec.rules if rule.name == "refill").body == ()
    scene = spec.scenes[0]
    assert [(name, arrow and arrow.scene) for name, arrow in scene.branches] == [
        ("one.go", "two"),
        ("one.stay", None),
        ("one.run", "two"),
    ]
    assert len(scene.body) == 2


def test_references_join_each_use_to_its_declaration_despite_errors():
    text = """
        params { base = 2 }
        kind card { cost = params.base }
        card strike { cost = 1 }
        amend card strike { cost = 3; text = "{self.cost}" }
        rule price(c: card) -> int { return c.cost + missing
          let broken = }
        variant v { set strike.cost = price(strike) }
    """
    checked = check_text(text)
    assert checked.spec is None

    def uses(name):
        found = {each for each in checked.references if each.span.text == name}
        assert len({each.declaration for each in found}) == 1
        return len(found), found.pop().symbol.hover

    assert uses("base") == (2, "param base: int = 2")
    assert uses("cost") == (6, "stat cost: int = params.base")
    assert uses("strike") == (4, "design strike: card")
    assert uses("price") == (2, "rule price(c: card) -> int")
    assert uses("card") == (4, "kind card")
    assert uses("c") == (2, "local c: card")


def test_an_amendment_replaces_the_reactions_with_its_timing_and_rule():
    spec = spec_of("""
        kind card {}; zone board of card live
        rule hurt() {}; rule heal() {}
        card monk {
          after hurt order 1 {}; before hurt order 2 {}; after hurt order 3 {}; after heal order 4 {}
        }
        amend card monk { after hurt order 5 {}; after hurt order 6 {}; instead of heal order 7 {} }
        after hurt order 8 {}; after heal order 9 {}
        amend after hurt order 10 {}
    """)
    assert [each.order.value for each in spec.kinds[0].designs[0].reactions] == [5, 6, 2, 4, 7]
    assert [each.order.value for each in spec.reactions] == [10, 9]


def test_a_design_can_bring_a_var_of_its_own():
    spec = spec_of("kind card {}; card coil { var charge = 2; var heat = 1 + 2 }; card plain {}")
    assert [(field.role, field.default) for field in spec.kinds[0].fields] == [("var", 0), ("var", 0)]
    assert [(each.name, each.value) for each in spec.tunables] == [("coil.charge", 2), ("coil.heat", 3)]


@pytest.mark.parametrize("word", ["before", "after", "tournament"])
def test_a_kind_in_a_later_file_keeps_its_designs(word, tmp_path):
    (tmp_path / "main.ash").write_text(f'{word} one {{ cost = 2 }}\nuse "kinds.ash"')
    (tmp_path / "kinds.ash").write_text(f"kind {word} {{ cost = 1 }}")
    spec = check(read_sources(tmp_path / "main.ash", Path.read_bytes)).require()
    assert [(each.name, each.value) for each in spec.tunables] == [("one.cost", 2)]


def test_a_join_has_a_limit():
    def joined(count):
        return check_text(f"kind card {{}}; zone z of card; show {{ n = size({' + '.join('z' * count)}) }}")

    assert joined(32).spec
    assert [each.code for each in joined(33).diagnostics] == ["TOO_DEEP"]
