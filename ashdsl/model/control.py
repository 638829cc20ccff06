"""Where control can go in a block, and what code does with its locals."""

from __future__ import annotations

from typing import assert_never

from ashdsl.model import code
from ashdsl.model.code import Block, Stmt


def arms_of(node: Stmt) -> list[Block]:
    """The blocks of which a branching statement runs one at most."""
    match node:
        case code.If():
            return [*(arm for _, arm in node.arms), node.otherwise]
        case code.OneOf():
            return [arm for _, arm in node.arms]
        case code.Choose():
            return [choice.body for choice in node.question.choices]
        case code.While() | code.For() | code.ForNumbers() | code.Repeat() | code.Let() | code.Assign():
            return []
        case code.Evaluate() | code.Emit() | code.Say() | code.Move() | code.Remove() | code.Shuffle():
            return []
        case code.Return() | code.Jump() | code.Reveal() | code.Compose() | code.Visit() | code.Overflow():
            return []
        case _:
            assert_never(node)


def jumps_out(block: Block) -> set[str]:
    """Which of `break` and `continue` it has, that act on a loop around it."""
    inner = (word for node in block for arm in arms_of(node) for word in jumps_out(arm))
    return {*(node.word for node in block if isinstance(node, code.Jump)), *inner}


def is_always_legal(choice: code.Command) -> bool:
    return not (choice.args or choice.when or choice.requires)


def is_endless(node: code.Node) -> bool:
    """Whether it is a loop that only a `return` can leave."""
    match node:
        case code.While(test=code.Literal(value=True)):
            return "break" not in jumps_out(node.body)
    return False


def always_returns(block: Block) -> bool:
    return any(map(_returns, reversed(block)))


def _returns(node: Stmt) -> bool:
    if isinstance(node, code.Choose) and not any(map(is_always_legal, node.question.choices)):
        return False
    arms = arms_of(node)
    return all(map(always_returns, arms)) if arms else isinstance(node, code.Return) or is_endless(node)


def looked_at(score: code.Expr) -> set[code.Local]:
    """The locals that a score reads for more than where they lie, which is no secret."""
    tried = set(code.walk(tuple(node for node in code.walk(score) if isinstance(node, code.After))))
    placed: set[code.Node] = set()
    for node in set(code.walk(score)) - tried:
        if isinstance(node, code.Contains):
            placed.add(node.piece)
        elif isinstance(node, code.Lookup) and node.name in ("owner", "indexOf"):
            placed.add(node.subject)
    return {node.local for node in code.walk(score) if isinstance(node, code.LocalRef) and node not in placed}


def hands_on(block: Block, piece: code.Local | None) -> bool:
    """Whether it does more with the piece than use its fields and ask where it lies."""
    nodes = list(code.walk(block))
    asked = {node.piece for node in nodes if isinstance(node, code.Member | code.Contains)}
    asked.update(node.subject for node in nodes if isinstance(node, code.Lookup))
    asked.update(side for n in nodes if isinstance(n, code.Compare) for side in (n.left, n.right))
    return any(isinstance(n, code.LocalRef) and n.local is piece and n not in asked for n in nodes)


def assigned_local(target: code.Expr) -> code.Local | None:
    """The local, or the local array, that an assignment to `target` changes."""
    holder = target.array if isinstance(target, code.Element) else target
    return holder.local if isinstance(holder, code.LocalRef) else None


def locals_read(root: object) -> dict[code.Local, None]:
    return {node.local: None for node in code.walk(root) if isinstance(node, code.LocalRef)}
