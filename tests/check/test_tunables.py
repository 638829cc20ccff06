import pytest

from ashdsl.check.checker import check, check_text
from ashdsl.check.sources.gather import setting, text_sources
from ashdsl.check.tunables.constants import tunable_values
from ashdsl.diagnostics import InputError

DECK = """
    enum tier { common; rare }
    params { total = sum(c in every card: c.price); rate = 10; favourite = strike }
    kind card {
      cost = 1; grade = common; price = self.cost * params.rate + self.bonus()
      on bonus() -> int { return nth(self.grade, 0, 5) }
    }
    card strike {}
    card bash { cost = 2; grade = rare }
    card gift { on bonus() -> int { return -10 } }
"""


def values_of(text, *settings):
    spec = check(text_sources(text, "spec"), [setting(each) for each in settings]).require()
    return tunable_values(spec, {})


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("7 % -2", 1),
        ("clamp(5, 9, 1)", 9),
        ("nth(-4, 1, 1 / 0)", 1),
        ("false and 1 / 0 == 0", False),
        ("most(c in every card: c.cost)", "bash"),
        ("least(c in every card: c.cost)", "strike"),
        ("first(c in every card: c.cost > 5)", None),
        ("all(c in every card where c.cost < 2: c.grade == common)", True),
        ("any(c in every card: c is gift)", True),
        ("count(c in every card where c.cost == 1: c.price > 0)", 1),
        ("(every card)[1].price + size(every card)", 28),
        ("params.favourite in every card", True),
        ("factorial(10)", 3628800),
        ("depth(63)", 63),
        ("spin(99999)", 99999),
    ],
)
def test_a_formula(formula, value):
    rules = """
        rule factorial(n: int) -> int { let r = 1; while n > 1 { r *= n; n -= 1 }; return r }
        rule depth(n: int) -> int { return if n == 0 then 0 else 1 + depth(n - 1) }
        rule spin(n: int) -> int { let r = 0; repeat n { r += 1 }; return r }
    """
    assert values_of(f"{DECK}{rules}params {{ x = {formula} }}")["params.x"] == value


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("return if n == 64 then 0 else f(n + 1)", "limit"),
        ("repeat 100000 {}; return 0", "limit"),
        ('let line = "ab"; repeat 14 { line = "{line}{line}" }; return 0', "limit"),
        ("return 1000000000000 + 1 - 1", "overflow"),
        ('let line = "{1 / n}"; return 0', "divisionByZero"),
    ],
)
def test_a_formula_faults_as_a_run_would(rule, fault):
    (error,) = check_text(f"params {{ x = f(0) }}\nrule f(n: int) -> int {{ {rule} }}").diagnostics
    assert (error.code, error.span.line) == ("FAULT", 2)
    assert fault in error.message


def test_tunables_follow_one_another_in_order():
    spec = check_text(DECK).require()
    assert spec.derivation[-1] == "params.total"
    assert tunable_values(spec, {})["params.total"] == 10 + 25 + 0
    assert tunable_values(spec, {"params.rate": 1, "strike.cost": 4})["params.total"] == 4 + 7 - 9
    assert tunable_values(spec, {"params.rate": 1, "bash.price": 0})["params.total"] == 1 + 0 - 9


def test_a_set_is_evaluated_once_against_the_tunables_so_far():
    values = values_of("""
        params { a = 1; twice = 2 * params.a; seen = 0; later = 0 }
        set a = params.twice + 1
        set seen = params.twice
        set a = 100
        set later = params.twice
    """)
    assert values == {"params.a": 100, "params.twice": 200, "params.seen": 6, "params.later": 200}


def test_a_fault_that_a_set_mends_is_none():
    assert (
        values_of("params { n = 0; share = 6 / params.n; m = 0 }; set m = 1 + 1; set n = 2")["params.share"]
        == 3
    )


def test_the_later_of_a_set_and_an_amendment_wins():
    assert values_of(DECK + "set bash.cost = 5; amend card bash { cost = 7 }")["bash.cost"] == 7
    assert values_of(DECK + "amend card bash { cost = 7 }; set bash.cost = 5")["bash.cost"] == 5


def test_settings_from_the_command_line():
    values = values_of(DECK, "rate=-2", "params.favourite = bash", "strike.grade=rare")
    assert (values["params.favourite"], values["strike.price"]) == ("bash", 3)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("rate", "NAME=VALUE"),
        ("=3", "NAME=VALUE"),
        ("rate=1; set total=2", "NAME=VALUE"),
        ("rate=1\x1b", "NAME=VALUE"),
        ("rate=1.5", "whole"),
        ("rate=true", "a number is needed"),
        ("rat=1", "Did you mean `rate`?"),
        ("bash.grade=rar", "Did you mean `rare`?"),
    ],
)
def test_a_wrong_setting_names_the_flag(text, says):
    with pytest.raises(InputError) as raised:
        values_of(DECK, text)
    assert str(raised.value).startswith("--set ")
    assert says in str(raised.value)


@pytest.mark.parametrize(
    "overrides",
    [{"params.rat": 1}, {"params.rate": True}, {"bash.grade": "epic"}, {"params.rate": 10**12}],
    ids=str,
)
def test_wrong_overrides_are_refused(overrides):
    with pytest.raises(InputError):
        tunable_values(check_text(DECK).require(), overrides)
