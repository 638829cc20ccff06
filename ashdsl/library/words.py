"""Commands as words: a name, and its indices with commas between them."""

from ashdsl.ir.abi import INDEX_CAP, Opcode, Phase
from ashdsl.library.prelude import *


def read_indices(spelt: Data, start: int) -> Data:
    """None unless the letters from there on are indices."""
    indices: Data = []
    digits = letters("0123456789")
    index = -1
    for at in range(start, len(spelt)):
        digit = position(digits, spelt[at])
        if digit >= 0:
            index = min(max(index, 0) * 10 + digit, INDEX_CAP)
        elif index >= 0 and str(spelt[at]) == "," and at + 1 < len(spelt):
            push(indices, index)
            index = -1
        else:
            return None
    if index >= 0:
        push(indices, index)
    return indices


def read_word(text: str) -> Data:
    """The opcode and the indices, by the longest name that leaves only indices."""
    spelt = letters(text)
    menu = table("menus")[0 if s.phase == Phase.FIGHT else s.scene]
    reading: Data = [Opcode.UNKNOWN, []]
    name = ""
    for at in range(min(len(spelt), known.longest_name)):
        name += str(spelt[at])
        opcode = menu[name]
        if known.asks and table("answers")[name] is not None and (opcode is None or len(s.waiting) > 0):
            opcode = table("answers")[name]
        indices = None if opcode is None else read_indices(spelt, at + 1)
        if indices is not None:
            fits = len(indices) == int(table("commands")[int(opcode)][1])
            reading = [opcode, indices] if fits else [Opcode.MALFORMED, []]
    return reading


def index_at(indices: Data, at: int) -> int:
    return int(indices[at]) if at < len(indices) else 0


def write_word(opcode: int, indices: Data) -> str:
    command = table("commands")[opcode]
    name = str(command[0])
    digits = ""
    for at in range(int(command[1])):
        digits += f"{',' if at > 0 else ''}{int(indices[at])}"
    # Where another command is named `go2`, index 2 of `go` is written `go02`.
    while known.has_numbered_names and digits != "" and int(read_word(name + digits)[0]) != opcode:
        name += "0"
    return name + digits
