"""The tree of `think`. Its nodes lie in one list of bounded length, and are found by their keys."""

from ashdsl.ir.abi import MOST_BUCKETS, TREE_ROOM, Descent
from ashdsl.library.prelude import *

# A node, and after it an edge for each of its moves. The root lies at 0.
KEY = 0
COUNT = 1
PASSES = 2
SOLUTION = 3
"""The edge that is proved best, or -1."""
NODE = 4

# An edge. Its worths are those of the seat that moves.
VISITS = 0
TOTAL = 1
MEAN = 2
WEIGHT = 3
"""The square root of its visits, times ONE."""
PROVEN = 4
EDGE = 5

ONE = 64
DARING = 60
"""How far an edge that has seldom been tried is favoured, in hundredths of the range of worths."""
DEEP_DARING = 80
"""Below the root, where it pays more to find a refutation."""
PATIENCE = 8
"""Where there is luck, the passes for each of a node's moves before it leaves the model's way."""


def root_of(value: int) -> int:
    guess = 1
    while guess * guess < value // 4:
        guess *= 2
    return refined_root(value, guess * 2 + 1)


def refined_root(value: int, above: int) -> int:
    """From a guess that is not too low."""
    guess = above
    while guess > 0 and value // guess < guess:
        guess = (guess + value // guess) // 2
    return guess


def clear_tree(playouts: int, seats: int) -> None:
    truncate(s.tree, 0)
    truncate(s.trail, 0)
    truncate(s.buckets, 0)
    for _ in range(min(2 * max(1, playouts) + 1, MOST_BUCKETS)):
        push(s.buckets, 0)
    truncate(s.worths, 0)
    truncate(s.origins, 0)
    truncate(s.worst, 0)
    truncate(s.finest, 0)
    for _ in range(seats):
        push(s.worths, 0)
        push(s.origins, 0)
        push(s.worst, 0)
        push(s.finest, 0)


def new_node(key: int, count: int) -> None:
    push(s.tree, key)
    push(s.tree, count)
    push(s.tree, 0)
    push(s.tree, -1)
    for _ in range(count * EDGE):
        push(s.tree, 0)


def edge_of(node: int, index: int) -> int:
    return node + NODE + index * EDGE


def enter_node(key: int, count: int, mover: int, is_sure: bool) -> int:
    """The position of the move to make there, or one of `Descent`. A playout adds at most one node."""
    if s.has_grown:
        return Descent.LEAVE
    bucket = max(key, -key) % len(s.buckets)
    while s.buckets[bucket] > 0 and s.tree[s.buckets[bucket] + KEY] != key:
        bucket = (bucket + 1) % len(s.buckets)
    s.node = s.buckets[bucket]
    s.mover = mover
    if s.node == 0:
        if len(s.tree) + NODE + count * EDGE > TREE_ROOM:
            return Descent.LEAVE
        s.node = len(s.tree)
        s.buckets[bucket] = s.node
        s.has_grown = True
        new_node(key, count)
        return Descent.FOLLOW
    if s.tree[s.node + COUNT] != count:
        return Descent.LEAVE
    if s.has_favourite and not is_sure and s.tree[s.node + PASSES] < PATIENCE * count:
        return Descent.FOLLOW
    return best_edge(s.node, mover)


def best_edge(node: int, mover: int) -> int:
    """By the upper bound of its worth. Those that were never tried come first."""
    if s.tree[node + SOLUTION] >= 0:
        return s.tree[node + SOLUTION]
    count = s.tree[node + COUNT]
    daring = DARING if node == 0 else DEEP_DARING
    reach = (s.finest[mover] - s.worst[mover] + 1) * daring * root_of_log(s.tree[node + PASSES]) // 100
    best = -1
    record = 0
    index = s.deal % count
    for _ in range(count):
        edge = edge_of(node, index)
        if s.tree[edge + VISITS] == 0:
            return index
        bound = s.tree[edge + MEAN]
        if s.tree[edge + PROVEN] == 0:
            bound += reach // s.tree[edge + WEIGHT]
        if best < 0 or bound > record:
            best = index
            record = bound
        index = index + 1 if index + 1 < count else 0
    return best


def root_of_log(passes: int) -> int:
    """Roughly, times ONE: it starts at 1, and gains a sixth for each doubling."""
    result = ONE
    left = passes
    while left > 1:
        left //= 2
        result += ONE // 6
    return result


def take_edge(index: int) -> None:
    push(s.trail, s.node)
    push(s.trail, index)
    push(s.trail, s.mover)


def learn(is_exact: bool) -> None:
    """Adds the playout's worths to each edge that it took, and passes on what is proved."""
    for seat in range(len(s.worths)):
        is_first = s.tree[PASSES] == 0
        s.worst[seat] = s.worths[seat] if is_first else min(s.worst[seat], s.worths[seat])
        s.finest[seat] = s.worths[seat] if is_first else max(s.finest[seat], s.worths[seat])
    is_proof = is_exact
    at = len(s.trail) - 3
    while at >= 0:
        node = s.trail[at]
        edge = edge_of(node, s.trail[at + 1])
        worth = s.worths[s.trail[at + 2]]
        visits = s.tree[edge + VISITS] + 1
        s.tree[node + PASSES] += 1
        s.tree[edge + VISITS] = visits
        s.tree[edge + TOTAL] += worth
        s.tree[edge + WEIGHT] = refined_root(visits * ONE * ONE, s.tree[edge + WEIGHT] + ONE)
        if is_proof:
            s.tree[edge + PROVEN] = 1
            s.tree[edge + MEAN] = worth
            settle_node(node)
            # Only then are the playout's worths those of the node.
            is_proof = s.tree[node + SOLUTION] == s.trail[at + 1]
        elif s.tree[edge + PROVEN] == 0:
            s.tree[edge + MEAN] = s.tree[edge + TOTAL] // visits
        at -= 3
    truncate(s.trail, 0)


def settle_node(node: int) -> None:
    """It is solved by a move that is proved good enough, or once all of its moves are proved."""
    best = -1
    is_whole = True
    for index in range(s.tree[node + COUNT]):
        edge = edge_of(node, index)
        if s.tree[edge + PROVEN] == 0:
            is_whole = False
        elif best < 0 or s.tree[edge + MEAN] > s.tree[edge_of(node, best) + MEAN]:
            best = index
    if is_whole or s.tree[edge_of(node, best) + MEAN] >= s.enough:
        s.tree[node + SOLUTION] = best


def scale_tree(divisor: int) -> None:
    for seat in range(len(s.worths)):
        s.worths[seat] //= divisor
        s.worst[seat] //= divisor
        s.finest[seat] //= divisor
    node = 0
    while node < len(s.tree):
        for index in range(s.tree[node + COUNT]):
            s.tree[edge_of(node, index) + TOTAL] //= divisor
            s.tree[edge_of(node, index) + MEAN] //= divisor
        node = edge_of(node, s.tree[node + COUNT])


def has_rolled(fight_seed: int) -> bool:
    """Since a look-ahead gave the rules their fresh dice."""
    return is_used(s.fight_dice, fight_seed) or s.world_dice.is_seeded


def is_used(dice: Xoshiro | Minstd, seed: int) -> bool:
    return int(dice.x) != seed if isinstance(dice, Minstd) else dice.is_seeded
