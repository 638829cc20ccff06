"""Which values and labels the page must keep to one seat."""

from __future__ import annotations

from ashdsl.model import code
from ashdsl.model.control import locals_read
from ashdsl.model.spec import Spec
from ashdsl.web.looks import Calls


def privacy(spec: Spec) -> dict[str, object]:
    """A label is named by its question's first choice, or null for a command, and by its own name."""
    game = spec.game
    if not game or not game.seats:
        return {"personal": [], "privateLabels": []}
    calls = Calls(spec)
    hidden = {zone.name for zone in (*spec.zones, *game.zones, *game.seats.zones) if zone.hidden}

    def may_tell(choice: code.Command) -> bool:
        """Its arguments are judged as it is sent. Where another local's piece lies is not known."""
        own = {choice.me, *(arg.local for arg in choice.args)}
        zones = (n.name for n in calls.reached(choice.label) if isinstance(n, code.ZoneRef | code.SeatZone))
        return bool(hidden and locals_read(choice.label).keys() - own) or not hidden.isdisjoint(zones)

    choices: list[tuple[str | None, code.Command]] = [(None, command) for command in game.commands]
    choices += [(question.name, choice) for question in spec.questions for choice in question.choices]
    return {
        "personal": [
            item.label for item in (*(spec.show or ()), *(game.show or ())) if item.me in locals_read(item)
        ],
        "privateLabels": list({(asking, c.name): None for asking, c in choices if may_tell(c)}),
    }
