"""What an `Op` can be: a primitive, which each target supplies, or an operation that linking expands."""

from typing import Final, Literal, NamedTuple


class Operation(NamedTuple):
    params: str
    """`number` is an int or a word, `list` a list or data; a last `*` repeats the one before."""
    result: str
    """`first` is the first operand's type and `element` that of its elements; `given` is the node's own."""
    effect: Literal["none", "reads", "writes"]
    meaning: str


PRIMITIVES: Final = {
    # With a site, an int beyond ±MAX_INT is `overflow`, even a product that 64 bits cannot hold.
    "add": Operation("number number", "first", "none", "a + b"),
    "sub": Operation("int int", "int", "none", "a - b"),
    "mul": Operation("number number", "first", "none", "a * b"),
    "div": Operation("number number", "first", "none", "Truncates. Can be `divisionByZero`."),
    "mod": Operation("number number", "first", "none", "Has the sign of a. Can be `divisionByZero`."),
    "min": Operation("int int *", "int", "none", "The lowest."),
    "max": Operation("int int *", "int", "none", "The highest."),
    "xor": Operation("word word", "word", "none", "Bit by bit."),
    "lehmer": Operation("word", "word", "none", "x * 48271 % (2³¹ - 1), for which each target has a trick."),
    "eq": Operation("any any", "bool", "none", "Of one type. References by identity; data only with null."),
    "ne": Operation("any any", "bool", "none", "not eq"),
    "lt": Operation("int int", "bool", "none", "a < b"),
    "le": Operation("int int", "bool", "none", "a <= b"),
    "gt": Operation("int int", "bool", "none", "a > b"),
    "ge": Operation("int int", "bool", "none", "a >= b"),
    "not": Operation("bool", "bool", "none", "not a"),
    "and": Operation("bool bool *", "bool", "none", "Stops at the first that is false."),
    "or": Operation("bool bool *", "bool", "none", "Stops at the first that is true."),
    "convert": Operation("any", "given", "none", "Int to word or text, word to int, any to data and back."),
    "new": Operation("", "given", "writes", "A record or a piece, whose fields are yet to be set."),
    "present": Operation("piece", "first", "none", "The piece. Can be `nonePiece`."),
    # A list has room for whatever is added to it.
    "size": Operation("list", "int", "reads", "How many elements it has."),
    "push": Operation("list any", "void", "writes", "Adds at the end."),
    "position": Operation("list any", "int", "reads", "The first index. Only data may lack it: then -1."),
    "at": Operation("zone int", "element", "reads", "Can be `badIndex`."),
    "prepend": Operation("zone piece", "void", "writes", "Adds at the front."),
    "take": Operation("zone int", "element", "writes", "Takes it out; the index is in range."),
    "extend": Operation("zone zone", "void", "writes", "Adds the second's at the end. The two differ."),
    "truncate": Operation("list int", "void", "writes", "Keeps that many, which it has. Not for data."),
    "concat": Operation("text *", "text", "none", "Joined."),
    "letters": Operation("text", "data", "none", "A list with a text for each code point."),
    "code_point": Operation("text", "int", "none", "Of a text of one letter."),
    "list": Operation("any *", "data", "none", "A new list."),
    "keys": Operation("data", "data", "none", "Of a record, as a list."),
    "shape": Operation("data", "int", "none", "One of `abi.Shape`."),
    "tabulate": Operation(
        "int int", "void", "writes", "Counts a value in the runtime's histogram for a slot."
    ),
}

MANUAL_MEMORY: Final = {
    "allocated": Operation("", "int", "reads", "A mark of what `new` has made so far."),
    "free_after": Operation("int", "void", "writes", "Nothing made since that mark is read again."),
}
"""For a target that collects no garbage."""

HASTY: Final = {
    "nth_zone": Operation("int zone *", "given", "none", "The one at that index, which it has."),
    "seldom": Operation("bool", "bool", "none", "The same, with a hint that it is mostly false."),
    "transfer": Operation("zone zone int", "void", "writes", "From the front to the other's end."),
    "peek": Operation("list int", "element", "reads", "Of an array; beyond its ends, a zero or any element."),
}
"""For the target on which hasty programs run."""

STEERING: Final = {"consult": Operation("data data", "int", "writes", "Calls the host's function.")}
"""For the target on which `explore` runs."""

NOTING: Final = {
    # Moving, copying, removing and shuffling keep the notes too. A seat is an index, or `abi.Seer.ALL`.
    "start_noting": Operation("", "void", "writes", "What follows really happens, and is no test or trial."),
    "stop_noting": Operation("", "void", "writes", "Also says who hears the lines that name pieces."),
    "note_search": Operation("zone", "first", "writes", "A piece of it is singled out, not by its place."),
    "note_choice": Operation("piece int bool", "void", "writes", "That seat chose it; true if by a test."),
    "note_candidate": Operation("piece int bool", "void", "writes", "The nth of a `pick`; true if picked."),
    "note_mention": Operation("piece int", "void", "writes", "The last line names it; so many seats play."),
    "reveal_piece": Operation("piece int", "void", "writes", "It may be none."),
    "reveal_zone": Operation("zone int", "void", "writes", "Each of its pieces."),
}
"""They change only what the seats know, and leave the game as it was."""

KNOWING: Final = {
    # With a site, these can be the fault `forgetful`, at which a study plays the run again and keeps notes.
    "knows": Operation("piece int", "bool", "reads", "Whether the seat knows which it is. True for none."),
    "knows_all": Operation("zone int", "bool", "reads", "Whether the seat knows what it holds."),
    "list_known": Operation("zone int zone", "void", "writes", "Fills the list with those that it knows."),
    "begin_forgetting": Operation("zone", "void", "writes", "For the kind of that zone."),
    "forget_place": Operation("piece int", "void", "writes", "Something refers to it."),
    "forget_faces": Operation("zone int", "void", "writes", "Leaves no trace of what the seat cannot know."),
    "deal_faces": Operation("zone int", "void", "writes", "After that, deals each lot among its places."),
}
"""They read the notes."""

THINKING: Final = {
    "begin_thought": Operation("int *", "void", "writes", "See `library/thinking.py` for all of these."),
    "next_trial": Operation("", "int", "writes", "The move to try, or -1."),
    "deal_number": Operation("", "int", "writes", "Of that trial."),
    "enter_node": Operation("int int int bool", "int", "writes", "A move, or one of `abi.Descent`."),
    "take_edge": Operation("int", "void", "writes", "The move that is made there."),
    "has_rolled": Operation("int", "bool", "writes", "Whether the rules have drawn since their seeding."),
    "note_outcome": Operation("int int int", "void", "writes", "For one seat."),
    "back_up": Operation("bool bool", "void", "writes", "Ends the trial."),
    "conclusion": Operation("", "int", "writes", "The move to make."),
}

TELLING: Final = {
    "tell_acceptance": Operation("", "void", "writes", "The command has passed its tests."),
    "tell_argument": Operation("piece", "void", "writes", "Of that command, from a zone that may be hidden."),
    "tell_line": Operation("", "void", "writes", "The last line has just been said."),
    "tell_end": Operation("bool", "void", "writes", "The fight has ended, won or not."),
    "tell_place": Operation("zone int", "void", "writes", "What has just arrived there went to that index."),
    "tell_reaction": Operation("text text", "void", "writes", "By its timing and its rule."),
    "tell_reaction_of": Operation("piece text text", "void", "writes", "The same, of a piece."),
}
"""They serve `events` and `preview`, and a kernel that plays only studies has none of them."""

COMPOSING: Final = {
    "begin_composing": Operation("", "void", "writes", "No line is under way."),
    "compose_part": Operation("text bool", "void", "writes", "See `SayPart` in `model/code.py`."),
    "compose_tag": Operation("text", "void", "writes", "See `Compose` there, for this and the rest."),
    **{
        f"compose_{mark}": Operation("", "void", "writes", mark)
        for mark in ("space", "break", "glue", "open", "close")
    },
}
"""They only make lines, so a kernel that plays only studies has none of them."""

EXPANDED: Final = {
    **COMPOSING,
    **TELLING,
    "piece_id": Operation("piece", "data", "reads", "By which the viewer knows it, or null."),
    **NOTING,
    **KNOWING,
    **THINKING,
    "sees": Operation("zone int", "bool", "none", "Whether that seat may look into it."),
    "is_noting": Operation("", "bool", "writes", "Whether it is between `start_noting` and `stop_noting`."),
    "heard_lines": Operation("int", "data", "writes", "Those that the seat hears."),
    "spoken": Operation("text", "text", "reads", "A text with `abi.Marker`s, in the host's language."),
    "as_written": Operation("text", "text", "none", "The same, as the spec has it."),
    "send_all": Operation("data", "void", "writes", "Sends each of the words."),
    "changeable": Operation("piece", "first", "none", "The piece. Can be `nonePiece` or `fixedPiece`."),
    "design_index": Operation("piece", "int", "none", "The piece is not none."),
    "same_design": Operation("piece piece", "bool", "none", "False if either is none."),
    "is_fixed": Operation("piece", "bool", "none", "Whether it is a design's own piece; false for none."),
    "was_copied": Operation(
        "piece", "bool", "reads", "Of a design's own. If not, no zone holds that design."
    ),
    "is_gone": Operation("piece", "bool", "reads", "Whether it was removed; false for none."),
    "lies_in": Operation("piece zone", "bool", "reads", "False for none. The zone is no `every`."),
    "index_of": Operation("piece", "int", "reads", "In its zone; -1 for none, or a fixed or removed piece."),
    "in_range": Operation("int int", "int", "none", "An index into that many. Can be `badIndex`."),
    "title_of": Operation("piece", "text", "none", "Its title, else its design's name, else `none`."),
    "design_name": Operation("piece", "data", "none", "Or null."),
    "design_names": Operation("zone", "data", "reads", "A list."),
    # These keep count in the variable `pieces`. A bool is true for the top.
    "copy_piece": Operation("piece zone bool", "first", "writes", "Can be `nonePiece` or `limit`."),
    "copy_zone": Operation("zone zone bool", "void", "writes", "`limit` comes before any is copied."),
    "move_piece": Operation("piece zone bool", "void", "writes", "Can be `nonePiece` or `fixedPiece`."),
    "move_zone": Operation("zone zone bool", "void", "writes", "Nothing happens if they are one zone."),
    "bring_up": Operation("zone int int", "void", "writes", "Its last so many go to that index, or near."),
    "deal": Operation("zone zone int", "void", "writes", "Moves so many, which it has, to another's end."),
    "sift_out": Operation("piece zone bool zone", "void", "writes", "A move that leaves a gap in the last."),
    "sift_in": Operation(
        "zone piece int", "int", "writes", "Puts it at that index, and counts it if it stays."
    ),
    "remove_piece": Operation("piece", "void", "writes", "It keeps its fields. Faults as moving does."),
    "shelve_piece": Operation("piece zone", "void", "writes", "Takes a removed piece back. Can be `limit`."),
    "retire": Operation("zone", "void", "writes", "Removes all its pieces."),
    "release": Operation("", "void", "writes", "No removed piece is read again, unless by a rollback."),
    "clear_zones": Operation("", "void", "writes", "Empties all zones; no piece of them is read again."),
    # The first operand is one of `abi.Stream`. A search tries each outcome of these, but not of `draw`.
    "reseed": Operation("int int int", "void", "writes", "From a seed and k; minstd starts at the seed."),
    "draw": Operation("int int", "int", "writes", "A number below n, which is 1 to 2³²."),
    "below": Operation("int int", "int", "writes", "As `draw`."),
    "roll": Operation("int int int", "int", "writes", "a + below(b - a + 1). Can be `badDice`."),
    "chance": Operation("int int", "bool", "writes", "below(1000) < p"),
    "weighted": Operation("int int *", "int", "writes", "roll(1, the last of these running totals)"),
    "shuffle": Operation("int zone", "void", "writes", "From the last index down."),
    "clear": Operation("list", "void", "writes", "Empties a list, or zeroes an array."),
    # A stack of texts, for those that waiting functions hold.
    "keep_text": Operation("text", "void", "writes", "Adds it at the end."),
    "kept_text": Operation("int", "text", "writes", "By its index; empty where a search has dropped it."),
    "take_text": Operation("", "text", "writes", "Takes the last one out."),
    "drop_texts": Operation("", "void", "writes", "Empties the stack."),
    "take_step": Operation("", "void", "writes", "Adds 1 to the variable `steps`; `limit` past MAX_STEPS."),
    "take_steps": Operation("int", "void", "writes", "That many at most. The optimiser takes it out."),
    "expect_few_pieces": Operation("", "void", "writes", "`limit` if so many were made that it might be."),
    "checkpoint": Operation("", "void", "writes", "Keeps the whole state, above any that is kept already."),
    "rollback": Operation("", "void", "writes", "Restores the last one kept, pieces in place."),
    "rewind": Operation("", "void", "writes", "The same, and it stays kept."),
    "is_pinned": Operation("text", "bool", "none", "Whether the host gave that tunable."),
    "feed_back": Operation("int int *", "data", "none", "The series and summary of a feedback loop."),
    "observe": Operation("int int", "void", "writes", "Adds a value to a slot, for the variable `run`."),
}
"""Most become a call of the library's function of that name."""

OPERATIONS: Final = {**PRIMITIVES, **MANUAL_MEMORY, **HASTY, **STEERING, **EXPANDED}
