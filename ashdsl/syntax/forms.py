"""How each declaration and statement is written, for error messages and the editor."""

from __future__ import annotations

from typing import NamedTuple

from ashdsl.wording.phrases import phrase

TOP = phrase("at the top level of a file, outside all braces")
BODY = phrase("in a body, such as a rule's, a command's or `setup`'s")
KIND = phrase("in a `kind`")
GAME = phrase("in the `game`")
CHANNEL = phrase("in a `channel`")
EXPEDITION = phrase("in an `expedition`")
STORY = phrase("directly in a `story`")
SCENE = phrase("directly in a `scene`")
STUDY = phrase("in a `study`")
TEST = phrase("in a `test`")
REACTION = phrase("in a `kind`, in a design, or at the top level of a file")


class Form(NamedTuple):
    usage: str
    home: str


FORMS = {
    "use": Form('use "file.ash"', TOP),
    "rng": Form("rng minstd", TOP),
    "targets": Form("targets cs, lua", TOP),
    "rename": Form("rename OLD to NEW", TOP),
    "params": Form("params { name = VALUE }", TOP),
    "state": Form("state { name = VALUE }", phrase("{top}, or {game}", top=TOP, game=GAME)),
    "zone": Form(
        "zone NAME of KIND [hidden | facedown] [live]", phrase("{top}, or {game}", top=TOP, game=GAME)
    ),
    "setup": Form("setup { … }", phrase("{top}, or {game}", top=TOP, game=GAME)),
    "enum": Form("enum NAME { a; b }", TOP),
    "kind": Form("kind NAME { stat = DEFAULT }", TOP),
    "rule": Form("rule NAME(x: int) [-> TYPE] { … }", TOP),
    "signal": Form("signal NAME[(x: int)]", TOP),
    "game": Form("game NAME { … }", TOP),
    "channel": Form("channel NAME { start = 0; limit >= N; charge … }", TOP),
    "expedition": Form("expedition NAME { encounters = N; fight GAME(…) }", TOP),
    "story": Form("story NAME { scene … }", TOP),
    "loop": Form("loop NAME { start = N; gain = N; delay = N; inject = N; turns = N; shrink = A to B }", TOP),
    "policy": Form(phrase('policy NAME { COMMAND = SCORE }`, or `policy NAME = script "…" * N'), TOP),
    "study": Form("study NAME { play = ENTRY; policy = POLICY; seeds = A..B; metric … }", TOP),
    "tournament": Form("tournament NAME { players = POLICY, POLICY; seeds = A..B }", TOP),
    "impact": Form("impact NAME of STUDY { without = COMMAND; metric = METRIC }", TOP),
    "sweep": Form("sweep NAME of STUDY { TUNABLE in A..B }", TOP),
    "variant": Form("variant NAME { set TUNABLE = VALUE }", TOP),
    "rounds": Form("rounds NAME of STUDY { seed = N; round NAME { … } }", TOP),
    "test": Form('test NAME { play = ENTRY; commands = "…"; expect TEST }', TOP),
    "table": Form("table { middle { ZONE as row }; kind KIND { topLeft STAT } }", TOP),
    "picture": Form('picture NAME "file.png"', phrase("directly in a `table`")),
    "help": Form('help { title = "Title"; "A paragraph of rules."; NAME: "What it means." }', TOP),
    "set": Form("set TUNABLE = VALUE", phrase("{top}, or in a `variant`, `round` or `test`", top=TOP)),
    "amend": Form("amend DECLARATION { … }", phrase("{top}, or in a `variant` or `round`", top=TOP)),
    "var": Form("var NAME = DEFAULT", KIND),
    "tally": Form("tally NAME", KIND),
    "on": Form("on HOOK(x: int) [-> TYPE] { … }", phrase("{kind} or a design", kind=KIND)),
    "seats": Form("seats A, B { state { … }; zone … }", GAME),
    "command": Form('command NAME[(c in ZONE, n in A..B)] ["Label"] [as SHORT] [when TEST] { … }', GAME),
    "win": Form("win when TEST", GAME),
    "lose": Form("lose when TEST", GAME),
    "end": Form("end when TEST", GAME),
    "score": Form("score(s) = VALUE[, TIE_BREAK]", GAME),
    "flow": Form("flow { … }", phrase("directly {game}", game=GAME)),
    "playing": Form("playing = N", phrase("in the game's `seats`")),
    "invariant": Form("invariant NAME = TEST", GAME),
    "digest": Form("digest { name; name = VALUE }", GAME),
    "show": Form(
        "show { name; name = VALUE; VALUE of MAXIMUM }", phrase("{top}, or {game}", top=TOP, game=GAME)
    ),
    "limit": Form(phrase("limit >= N`, or `limit <= N"), CHANNEL),
    "charge": Form("charge NAME on SIGNAL[(x)] = AMOUNT", CHANNEL),
    "before": Form(phrase("before RULE(x) [when TEST] { … }`, or in an expedition `before { … }"), REACTION),
    "after": Form(phrase("after RULE(x) [when TEST] { … }`, or in an expedition `after { … }"), REACTION),
    "instead": Form("instead of RULE(x) [when TEST] { … }", REACTION),
    "fight": Form(
        phrase("fight GAME(param = VALUE)`, and in a scene `won -> SCENE lost -> SCENE"),
        phrase("{scene}, or {expedition}", scene=SCENE, expedition=EXPEDITION),
    ),
    "beat": Form("beat NAME { tension = N; target = N }", STORY),
    "scene": Form("scene NAME [in BEAT] { … }", STORY),
    "ending": Form("ending NAME { … }", STORY),
    "goto": Form("goto [NAME] [when TEST] -> SCENE", SCENE),
    "choice": Form(
        'choice NAME "Label" [when TEST] [{ … }] [-> SCENE]', phrase("{scene}, or in a `choose`", scene=SCENE)
    ),
    "once": Form('once choice NAME "Label" [when TEST] [{ … }] [-> SCENE]', SCENE),
    "otherwise": Form("otherwise [{ … }] -> SCENE", SCENE),
    "metric": Form("metric NAME[(c in every KIND)] = VALUE", STUDY),
    "threshold": Form("threshold METRIC >= N", STUDY),
    "hard": Form("hard threshold METRIC >= N", STUDY),
    "round": Form("round NAME { set TUNABLE = VALUE }", phrase("in `rounds`")),
    "given": Form("given { … }", TEST),
    "expect": Form("expect TEST", TEST),
    "let": Form("let NAME = VALUE", BODY),
    "if": Form(phrase("if TEST { … } else { … }`, or as a value `if TEST then A else B"), BODY),
    "for": Form(phrase("for c in ZONE [where TEST] { … }`, or `for i in A..B { … }"), BODY),
    "repeat": Form("repeat N { … }", BODY),
    "while": Form("while TEST { … }", BODY),
    "return": Form("return [VALUE]", BODY),
    "break": Form("break", phrase("in a loop")),
    "continue": Form("continue", phrase("in a loop")),
    "choose": Form(
        phrase('choose ["Prompt"] [by SEAT] { choice … }`, or `let c = choose NAME(c in ZONE) ["Label"]'),
        BODY,
    ),
    "emit": Form("emit SIGNAL[(VALUE)]", BODY),
    "say": Form('say [to SEAT] [Speaker] "Text"', phrase("in a `scene`, or in a body such as a rule's")),
    "copy": Form(phrase("copy PIECE to [top of] ZONE`, or `copy PIECE to ZONE at INDEX"), BODY),
    "move": Form(phrase("move PIECE to [top of] ZONE`, or `move PIECE to ZONE at INDEX"), BODY),
    "remove": Form("remove PIECE", BODY),
    "shuffle": Form("shuffle ZONE", BODY),
    "reveal": Form("reveal PIECE [to SEAT]", BODY),
    "oneof": Form("oneof { WEIGHT { … } WEIGHT { … } }", BODY),
    "require": Form('require TEST else REASON "Text"', phrase("at the start of a command or a choice")),
}

AREAS = {
    "top": phrase("What lies along the top of the table."),
    "middle": phrase("What lies in the middle of the table."),
    "bottom": phrase("What lies along the bottom of the table."),
    "left": phrase("What lies on the left of the table."),
    "right": phrase("What lies on the right of the table."),
    "seat": phrase("What each seat has, drawn at that seat."),
}
SHAPES = {
    "row": phrase("Side by side."),
    "fan": phrase("A zone, held as a hand of cards."),
    "pile": phrase("A zone, as a stack."),
    "column": phrase("A zone, each piece partly over the one before."),
    "grid": phrase("An array, as a board."),
    "die": phrase("A number, as the face of a die."),
    "gauge": phrase("A number, against the maximum that `show` gives it."),
    "number": phrase("A value, written out."),
}
PIECE_SHAPES = {
    "card": phrase("Each piece is drawn as a card."),
    "figure": phrase("Each piece is drawn as a figure."),
    "token": phrase("Each piece is drawn as a token."),
}
PARTS = {
    **dict.fromkeys(
        ("topLeft", "topRight", "bottomLeft", "bottomRight"),
        phrase("What that corner shows: a stat, or `NAME = VALUE`."),
    ),
    "mark": phrase("A mark on the piece: a stat, or `NAME = VALUE`."),
    "hide": phrase("A stat that the piece does not show."),
    "suit": phrase("A playing card's suit: a stat, or `= VALUE`."),
    "rank": phrase("A playing card's rank: a stat, or `= VALUE`."),
    "copies": phrase("How many of each design are printed: a stat, or `= VALUE`."),
    "picture": phrase("The text stat that holds the path of each design's picture."),
}

TOP_LEVEL_WORDS = frozenset(word for word, form in FORMS.items() if form.home.startswith(TOP))
YIELDING_WORDS = frozenset(("before", "after", "tournament"))
"""Where a kind has such a name, `WORD NAME { … }` is one of its designs."""
# `WORD NAME { … }` declares one of these, so it cannot also be a design of a kind called WORD.
NAMED_BLOCKS = frozenset(
    ("enum", "kind", "game", "channel", "expedition", "story", "loop", "policy", "study", "variant", "test")
)
