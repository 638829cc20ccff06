"""Long chains must not recurse, and many variants must not each check the whole spec."""

from ashdsl.check import checker
from ashdsl.check.checker import check_text
from ashdsl.check.report import MAX_ERRORS

LONG = 3000


def test_params_that_each_follow_the_next():
    lines = [f"p{i} = params.p{i + 1} + 1" for i in range(LONG)]
    spec = check_text("params {\n" + "\n".join(lines) + f"\np{LONG} = 0 }}").require()
    assert (spec.tunables[0].value, spec.derivation[-1]) == (LONG, "params.p0")


def test_an_effect_at_the_end_of_a_long_chain_of_rules():
    rules = [f"rule r{i}() -> bool {{ return r{i + 1}() }}" for i in range(LONG)]
    last = f"rule r{LONG}() -> bool {{ return chance(1) }}"
    (error,) = check_text("\n".join([*rules, last, "game g { win when r0() }"])).diagnostics
    assert error.code == "IMPURE"
    assert len(error.notes) < 10
    assert error.notes[-1].span.text == "chance(1)"


def test_five_hundred_arms_in_a_tunable():
    arms = " else ".join(f"if n == {i} {{ return {2 * i} }}" for i in range(500))
    spec = check_text(
        f"params {{ x = f(499) }}; rule f(n: int) -> int {{ {arms} else {{ return 0 }} }}"
    ).require()
    assert spec.tunables[0].value == 998


def test_the_deepest_brackets():
    formula = "(params.t or params.t and not 1 == 1 + 1 * -if " * 15 + "true" + " then 1 else 0)" * 15
    formula = formula.replace("-if", "-(if").replace("else 0)", "else 0))")
    assert check_text(f"params {{ t = false; x = {formula} }}").require().tunables[1].value is False


def test_common_variants_are_checked_by_themselves(monkeypatch):
    passes = []
    run_passes = checker.run_passes
    monkeypatch.setattr(checker, "run_passes", lambda *args: passes.append(1) or run_passes(*args))
    checked = check_text("""
        use "std:combat"
        card strike { on play() { deal(1) } }
        story tale { scene one { choice go "Go" -> two }; ending two {} }
        variant a { set enemyHp = 1 }
        variant b { amend card strike { cost = 2; text = "{turn}"; on play() { deal(2) } } }
        variant c { amend scene one { choice go "Go" when won -> two; choice run "Run" -> two } }
        variant d { amend rule refill() { shuffle draw } }
    """)
    assert checked.spec
    assert len(passes) == 1


def test_a_flood_of_errors_is_cut_short():
    errors = check_text("\n".join(f"rule r{i}() {{ x{i} = 1 }}" for i in range(500))).diagnostics
    assert len(errors) == MAX_ERRORS + 1
    assert errors[-1].code == "TOO_MANY_ERRORS"
