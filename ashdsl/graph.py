"""Walks of directed graphs. None recurses, because a spec may chain thousands of rules."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

_N = TypeVar("_N", bound=Hashable)


def components(roots: Iterable[_N], successors: Callable[[_N], Iterable[_N]]) -> Iterator[list[_N]]:
    """Tarjan's strongly connected components, each after all that it reaches."""
    number: dict[_N, int] = {}
    low: dict[_N, int] = {}
    unplaced: list[_N] = []
    path: list[tuple[_N, Iterator[_N], int]] = []

    def enter(node: _N) -> None:
        number[node] = low[node] = len(number)
        path.append((node, iter(successors(node)), len(unplaced)))
        unplaced.append(node)

    for root in roots:
        if root not in number:
            enter(root)
        while path:
            node, rest, position = path[-1]
            for successor in rest:
                if successor not in number:
                    enter(successor)
                    break
                if successor in low:
                    low[node] = min(low[node], number[successor])
            else:
                path.pop()
                if low[node] < number[node]:
                    parent = path[-1][0]
                    low[parent] = min(low[parent], low[node])
                    continue
                component = unplaced[position:]
                del unplaced[position:]
                for member in component:
                    del low[member]
                yield component


def is_cycle(component: Sequence[_N], successors: Mapping[_N, Collection[_N]]) -> bool:
    """Whether each node of one of the `components` leads back to itself."""
    return len(component) > 1 or component[0] in successors[component[0]]


def reach(roots: Iterable[_N], successors: Callable[[_N], Iterable[_N]]) -> list[_N]:
    """The roots and what they lead to, each after all that it leads to, unless they are in a cycle."""
    return [node for component in components(roots, successors) for node in reversed(component)]


def shortest_path(
    start: _N, successors: Callable[[_N], Iterable[_N]], goal: Callable[[_N], bool]
) -> list[_N]:
    """From `start`, in one step or more, to the nearest goal; empty if none can be reached."""
    came_from = {start: start}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for successor in successors(node):
            if goal(successor):
                path = [successor, node]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1]
            if successor not in came_from:
                came_from[successor] = node
                queue.append(successor)
    return []


def cycle(component: list[_N], start: _N, successors: Callable[[_N], Iterable[_N]]) -> list[_N]:
    """The shortest way from `start` back to itself inside its component; empty if there is none."""
    inside = set(component)
    return shortest_path(
        start, lambda node: [n for n in successors(node) if n in inside], lambda n: n == start
    )
