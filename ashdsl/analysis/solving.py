"""What `explore` says of a game with no dice or secrets: its positions, its games, and best play."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.analysis.result import Row
from ashdsl.analysis.standings import wins
from ashdsl.harness.exploration import Exploration, Question
from ashdsl.model.spec import Spec
from ashdsl.wording.phrases import phrase

OBSTACLES = {
    "journey": "",
    "narrowed": phrase("they need a search without --policy and --seed"),
    "secrets": phrase("the game has secrets, in a hidden zone or field or a sealed choice"),
    "dice": phrase("the game has dice"),
    "cap": phrase("the search stopped early"),
    "cycles": phrase("play can go round for ever"),
    "tooMany": phrase("there are more than 10^100"),
    "seats": phrase("with more than two seats, it depends on whom the losers favour"),
    "unranked": phrase("a game can end in a fault or at a channel's limit"),
}
"""Why a figure is not given, by its name in JSON."""


def obstacle_before(spec: Spec, entry: str, is_narrowed: bool) -> str | None:
    """One that is known without a search."""
    game = spec.game
    if game is None or game.name != entry:
        return "journey"
    zones = [*spec.zones, *game.zones, *(game.seats.zones if game.seats else ())]
    fields = [*spec.fields, *game.fields, *(game.seats.fields if game.seats else ())]
    hides = any(zone.hidden and not zone.was_open for zone in zones) or any(each.imagined for each in fields)
    if hides or any(question.is_for_all for question in spec.questions):
        return "secrets"
    return "narrowed" if is_narrowed else None


def solved_summary(question: Question, found: Exploration, obstacle: str | None) -> Row:
    solution, seats = found.solution, question.seats
    if solution is None:
        why = obstacle or ("dice" if found.has_dice else "cap")
        figures = ("positions", "games", "bestPlay")
        return {**dict.fromkeys(figures), "notGiven": dict.fromkeys(figures, why)}
    missing = {} if solution.games else {"games": "cycles" if solution.cycles else "tooMany"}
    ends = {way.name for way in found.ways if way.kind == "outcome" and not way.forced}
    best: Row | None = None
    if not seats:
        best = {"result": "won" if "won" in ends else "lost", "winner": None}
    elif len(seats) > 2:
        missing["bestPlay"] = "seats"
    elif solution.winner:
        best = {"result": "win", "winner": solution.winner}
    elif ends - {"won", "lost"}:
        missing["bestPlay"] = "unranked"
    else:
        best = {"result": "noWin" if solution.cycles else "draw", "winner": None}
    return {"positions": solution.positions, "games": solution.games, "bestPlay": best, "notGiven": missing}


def solved_notes(summary: Row) -> Iterator[str]:
    why = {figure: phrase(OBSTACLES[name]) for figure, name in summary["notGiven"].items()}
    if "positions" in why:
        # Those who ask about one seed, one policy or a journey mostly want something else.
        if why["positions"] and (summary["results"] or (summary["seed"] is None and not summary["policies"])):
            yield phrase("Positions, games and best play are not given: {why}.", why=why["positions"])
        return
    yield phrase("There are {count:,} position(s).", count=summary["positions"])
    if "games" in why:
        yield phrase("The games are not counted: {why}.", why=why["games"])
    else:
        yield phrase("There are {count:,} possible game(s).", count=summary["games"])
    if "bestPlay" in why:
        yield phrase("Best play is not given: {why}.", why=why["bestPlay"])
    else:
        yield phrase("Under best play, {result}.", result=_best(summary["bestPlay"]))


def _best(best: Row) -> str:
    if best["winner"]:
        return wins(best["winner"])
    results = {
        "draw": phrase("it is a draw"),
        "noWin": phrase("neither seat can force a win"),
        "won": phrase("it is won"),
        "lost": phrase("it cannot be won"),
    }
    return phrase(results[best["result"]])
