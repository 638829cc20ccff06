"""Plays a page to an end as a person would: only by what can be seen and hit, or by keys."""

import json
import re
from pathlib import Path

EXAMPLES = sorted(path.stem for path in (Path(__file__).parents[2] / "specs").glob("*.ash"))
PLAYABLE = [name for name in EXAMPLES if name != "feedback"]
SHORTER = {
    "bids": {"cards": 4},
    "deckbuilder": {"floors": 2, "startHp": 20},
    "expedition": {"budget": 40, "enemyAttack": 30},
    "fiefs": {"turnLimit": 4},
    "klondike": {"moveLimit": 8, "passes": 1},
    "pig": {"goal": 15},
    "skirmish": {"heroHp": 4},
}
"""So that a whole game takes few moves."""
MOST_STEPS = 6000

# The page takes two quick taps on one spot for a double tap, so its clock skips a second at each step.
NEXT = """([turn, isByKeys]) => {
  performance.now = () => Performance.prototype.now.call(performance) + 1000 * turn;
  const copy = document.body.cloneNode(true);
  for (const part of copy.querySelectorAll("script, .aim, .intro, .meanings, .knobs")) part.remove();
  const seen = {
    address: history.state.run.address,
    isCurtained: Boolean(document.querySelector(".curtain")),
    markup: copy.innerHTML,
    pieces: [...document.querySelectorAll("#stage .zone [data-design]")].map((piece) => piece.dataset.design),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  };
  if (document.querySelector(".outcome")) return seen;
  const all = [...document.querySelectorAll("#stage :is([data-legal], [data-refused])")].filter(
    (control) => !control.closest("details:not([open])"),
  );
  const legal = all.filter((control) => control.matches("[data-legal]"));
  const control = legal[((turn * 2654435761) >>> 9) % legal.length];
  if (isByKeys) return { ...seen, at: all.indexOf(control), focus: all.indexOf(document.activeElement) };
  for (const block of ["nearest", "start"]) {
    control.scrollIntoView({ block, inline: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    for (const [across, down] of [[0.5, 0.5], [0.18, 0.5], [0.5, 0.1]]) {
      const [x, y] = [Math.round(left + across * width), Math.round(top + down * height)];
      if (document.elementFromPoint(x, y)?.closest("button") === control) return { ...seen, x, y };
    }
  }
  throw new Error(`out of reach: ${control.outerHTML}`);
}"""


def keys_for(step):
    if step["at"] < 9 and not step["isCurtained"]:
        return [str(step["at"] + 1)]
    distance = step["at"] - step["focus"]
    return [*["ArrowRight" if distance > 0 else "ArrowLeft"] * abs(distance), "Enter"]


def tour(evaluate, act, is_by_keys=False):
    """What the page held before each step, and at the end."""
    steps = []
    for turn in range(1, MOST_STEPS):
        steps.append(step := evaluate(NEXT, [turn, is_by_keys]))
        if "x" not in step and "at" not in step:
            return steps
        act(step)
    raise AssertionError("The game does not end.")


def address_for(tunables, more=""):
    return "".join(f"set={name}%3D{value}&" for name, value in tunables.items()) + more


def names_in(text, titles):
    return {
        title for title in titles if title in text and re.search(rf"(?<!\w){re.escape(title)}(?!\w)", text)
    }


class Witness:
    """The Python kernel, and every title that it has let each seat know."""

    def __init__(self, built, entry, seed, tunables):
        spec, module = built.compilation.spec, {"__name__": "sim"}
        exec(built.compilation.kernel("py").text, module)
        self.play, self.sent = module["start"](entry, seed, tunables), 0
        game, seats = spec.game, spec.game.seats
        hidden = {zone.kind for zone in (*game.zones, *(seats.zones if seats else ())) if zone.hidden}
        designs = [design.name for kind in spec.kinds if kind.name in hidden for design in kind.designs]
        pieces = [piece for name in designs for piece in [self.play.design(name), *self.play.copies(name)]]
        self.titles = {p["title"] for p in pieces if p["title"] != p["design"] and not p["title"].isdigit()}
        self.known = {seat: set() for seat in ("*", *(seats.names if seats else ()))}
        self._learn(lambda seat: None)

    def catch_up(self, moves):
        for word in moves[self.sent :]:
            before = self.play.copy()
            self.play.send(word)
            self._learn(lambda seat, before=before, word=word: before.recount([word], seat))
        self.sent = len(moves)

    def _learn(self, account):
        for seat, known in self.known.items():
            told = [self.view(seat), self.play.events(self._asked(seat)), account(seat)]
            known |= names_in(json.dumps(told, ensure_ascii=False), self.titles)

    def _asked(self, seat):
        return seat if len(self.known) > 1 else None

    def view(self, seat):
        return self.play.view(self._asked(seat))

    def designs_seen_by(self, seat):
        view = self.view(seat)
        pieces = [item["piece"] for item in view["pieces"]]
        for zone in view["zones"]:
            pieces += [*(zone["pieces"] or ()), *(each["piece"] for each in zone.get("known", ()))]
        return [piece["design"] for piece in pieces if piece]
