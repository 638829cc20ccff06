"""The typed classes in which `Kernel.cs` gives what the other kernels give as JSON."""

from __future__ import annotations

from typing import Final, NamedTuple

from ashdsl.backends.cs.names import pascal_case

_READERS: Final = {
    "string": "(string){}",
    "bool": "true.Equals({})",
    "long": "(long){}",
    "long?": "(long?){}",
    "int": "(int)(long){}",
    "int?": "(int?)(long?){}",
    "Value": "new Value({})",
    "GameEvent": "GameEvent.Of({})",
}


class Property(NamedTuple):
    type: str
    """In C#, with `T[]` for a list and `{T}` for a dictionary by names."""
    key: str
    meaning: str

    @property
    def name(self) -> str:
        return pascal_case(self.key)

    @property
    def declared(self) -> str:
        return _declared(self.type)

    @property
    def reading(self) -> str:
        return _reading(self.type, f'data["{self.key}"]')


class Class(NamedTuple):
    name: str
    meaning: str
    properties: tuple[Property, ...]
    base: str = "Shown"
    event: str = ""
    """Its `type`, if it is one."""


def _declared(of: str) -> str:
    if of.endswith("[]"):
        return f"IReadOnlyList<{_declared(of[:-2])}>"
    return f"IReadOnlyDictionary<string, {_declared(of[1:-1])}>" if of.endswith("}") else of


def _reading(of: str, data: str, item: str = "x") -> str:
    if of.endswith(("[]", "}")):
        reader, element = ("ListOf", of[:-2]) if of.endswith("[]") else ("MapOf", of[1:-1])
        return f"{reader}({data}, {item} => {_reading(element, item, 'y')})"
    return _READERS.get(of, f"One({{}}, {item} => new {of}({item}))").format(data)


def _class(name: str, meaning: str, *rows: str, base: str = "Shown", event: str = "") -> Class:
    """Each row is a type, a key and its meaning."""
    return Class(name, meaning, tuple(Property(*row.split(" ", 2)) for row in rows), base, event)


def _event(name: str, meaning: str, *rows: str) -> Class:
    return _class(f"{name.title()}Event", meaning, *rows, base="GameEvent", event=name)


_ID: Final = "long? id The piece's id for this viewer, or null if the viewer cannot follow it."
_PIECE: Final = (_ID, "Piece piece The piece, or null if the viewer does not know it.")
_PLACE: Final = ("string zone The zone's name.", "int? index Its index there, or null if that is not known.")
_SOURCE: Final = (
    "string from The name of the zone that it left.",
    "int? fromIndex The index that it had there, or null if that is not known.",
)
_HIDDEN: Final = "bool hidden Whether the viewer may not know it."
_MARKED: Final = (
    "string lineId The id of its text, or null. Only a spec with translations, ids or tags has this.",
    "string[] tags The tags of its text, in such a spec.",
)
_PROMPTED: Final = (
    "string promptId The prompt's id, or null. Only a spec with translations, ids or tags has this.",
    "string[] promptTags The prompt's tags, in such a spec.",
)
_LINE: Final = (
    "string speaker Who says it, or null.",
    "string text What is said.",
    *_MARKED,
    "string speakerName The speaker in the language that is spoken, in such a spec.",
)
_VALUE: Final = (
    "string name Its name.",
    "Value value What it holds; an array has `Items`.",
    "long? maximum Null unless it is a gauge.",
    _HIDDEN,
)
_POINTER: Final = ("string name Its name.", "Piece piece The piece, or null.", _HIDDEN)
_ZONE: Final = (
    "string name Such as `hand`, `north.hand` or `grid[1,2]`.",
    "string seat The seat that owns it, or null.",
    "int size How many pieces it holds.",
    "Piece[] pieces Null if the zone is hidden.",
    "KnownPiece[] known Those in a hidden zone that the viewer has seen. Null in a spec without `reveal`.",
)

CLASSES: Final = (
    _class(
        "Status",
        "Where a playthrough stands.",
        "string entry The game, expedition or story that is played.",
        "long seed The shuffles follow from it, so a server should not pass it on.",
        "string phase `fight`, `scene`, `over`, `blocked` or `fault`.",
        "string scene The scene's name, or null.",
        "string ending The ending's name, or null.",
        "string active The seat that must answer, or else the one to move. Null without seats.",
        "bool won Whether the fight was won.",
        "bool ended Whether the fight has ended.",
        "long encounter The fight's number, from 0.",
        "long rejects How many commands were rejected.",
        "string[] broken The invariants that were broken at any time.",
        "Channel[] channels The spec's channels.",
        "Line[] lines What was said since the last accepted command.",
        "{Value}[] ledger A row for each fight of an expedition or story.",
        "string asking The name of the first choice of the question that waits, or null.",
        "{long} ranks Each seat's rank once the fight has ended, or null.",
        "FaultInfo fault The fault that ended the playthrough, or null.",
    ),
    _class(
        "View",
        "What to show to one seat.",
        "ShownValue[] values The numbers, flags and names.",
        "ShownPiece[] pieces The fields that refer to a piece.",
        "Zone[] zones The zones.",
        "Option[] options What is on offer, legal or not. Empty for a seat that is not to move.",
        "string prompt That of the question which this seat is asked, or null.",
        *_PROMPTED,
        "bool sealed Whether answers must be kept from the other seats until the last is in.",
        "string[] playing The seats that take part. Null in a spec without `playing`.",
        base="Status",
    ),
    _class(
        "Recount",
        "What a seat may know of a move.",
        "string name The command's name, or null if that is a secret.",
        "string label Its label, or null.",
        "Piece[] pieces The arguments that are pieces, each null if it is a secret.",
    ),
    _class(
        "Piece",
        "A card, a token or a seat.",
        "long? id It lasts while this viewer knows the piece. Null for a seat, or a design's own piece.",
        "string kind The kind's name.",
        "string design The design's name.",
        "string title Its name for players.",
        "string text Its rules text.",
        "{Value} stats The design's stats.",
        "{Value} fields Its own fields, in which a secret is null.",
        "{string} face What the spec's `table` computes for it, or null.",
    ),
    _class("ShownValue", "A value in a view.", *_VALUE),
    _class("ShownPiece", "A field in a view that refers to a piece.", *_POINTER),
    _class("Zone", "A zone in a view.", *_ZONE),
    _class(
        "KnownPiece", "A piece that the viewer knows in a hidden zone.", _PLACE[1], "Piece piece The piece."
    ),
    _class(
        "Option",
        "A command or an answer on offer.",
        "string command The word to send.",
        "string name The command's name.",
        "string label Its text for players, or null.",
        "Argument[] args The arguments that are pieces.",
        "long[] indices All the numbers in the word.",
        "string reason Why it would be rejected; null if it is legal.",
        "string message That reason as a text for players, or null.",
        *_MARKED,
    ),
    _class(
        "Argument",
        "A piece that an option names.",
        "string zone The name of the zone where it lies.",
        "int index Its index there.",
        _PIECE[1],
    ),
    _class("Line", "A line that was said.", *_LINE, "string to The one seat that hears it, or null."),
    _class(
        "Channel",
        "A resource that runs across fights.",
        "string name Its name.",
        "long value Where it stands.",
        "long start Where it started.",
        "string operator `>=` or `<=`; null if it has no limit.",
        "long? limit Its limit, or null.",
        "{long} charges The total of each charge.",
        "long? perLoss What one more loss would add.",
    ),
    _class(
        "FaultInfo",
        "A fault, as a status tells of it.",
        "string code Such as `overflow`.",
        "string position Such as `file.ash:12`.",
        "string site The place in the kernel.",
    ),
    _class("GameEvent", "Something that a command did.", "string type Such as `moved`, for a `MovedEvent`."),
    _event("made", "A piece was made.", *_PIECE, *_PLACE),
    _event("moved", "A piece was moved.", *_PIECE, *_SOURCE, *_PLACE),
    _event("removed", "A piece was removed.", *_PIECE, *_SOURCE),
    _event("revealed", "The viewer came to know a piece.", *_PIECE, *_PLACE),
    _event("shuffled", "A zone was shuffled.", _PLACE[0], "long[] ids The new order; null if it is hidden."),
    _event("altered", "A piece's fields, text or title changed.", *_PIECE),
    _event("changed", "One of the view's `Values` changed.", *_VALUE),
    _event("pointed", "One of the view's `Pieces` changed.", *_POINTER),
    _event("laid", "A whole zone came into view.", *_ZONE),
    _event(
        "left",
        "An item is no longer in the view.",
        "string name Its name.",
        "string section `values`, `pieces` or `zones`.",
    ),
    _event(
        "reacted",
        "A reaction fired; the piece is the one that has it, if any.",
        "string timing `before`, `instead of` or `after`.",
        "string rule The rule that it reacts to.",
        *_PIECE,
    ),
    _event(
        "rolled",
        "A die was rolled.",
        "long low The lowest that could come.",
        "long high The highest that could come.",
        "long value What came.",
    ),
    _event("said", "A line was said.", *_LINE),
    _event(
        "asked",
        "A question waits.",
        "string seat The seat that must answer, or null.",
        "string name That of its first choice.",
        "string prompt Its prompt, or null.",
        *_PROMPTED,
    ),
    _event("ended", "The fight ended.", "bool won Whether it was won."),
    _event("unsure", "Dice or a secret decide the rest. Only a preview has it."),
)
