"""The search of `think`: which move to try next, on which deal, and which to make in the end.

The first moves are compared in rounds. In a round each is tried on the same deal and the same dice, so that
luck cancels, and from time to time the worse half is dropped. A game that shows no luck has none to cancel,
and there the first move is picked like any other in the tree.
"""

from ashdsl.ir.abi import MOST_CANDIDATES, WHOLE_SHARE, Aim
from ashdsl.library.prelude import *
from ashdsl.library.tree import (
    MEAN,
    PROVEN,
    SOLUTION,
    VISITS,
    best_edge,
    clear_tree,
    edge_of,
    learn,
    new_node,
    root_of,
    scale_tree,
    take_edge,
)

FULL = 10_000
"""What it is worth to come first alone, or to meet a test."""
MARGIN_WEIGHT = 10_000
LARGEST = 30_000
"""No worth is larger, so that a million squares of them add up exactly."""
FINEST = 1000
"""What one point of a goal is worth, until the goal is seen to vary too widely for that."""
COARSER = 4


def begin_thought(
    count: int, favourite: int, playouts: int, seed: int, seat: int, seats: int, aim: int
) -> None:
    """`favourite` is the position of the move that stands unless another is better, or -1."""
    s.has_favourite = favourite >= 0
    s.playouts_left = playouts
    s.thinker = seat
    s.aim = aim
    s.enough = FULL if aim == Aim.TEST or (aim == Aim.FIRST_PLACE and seats > 1) else LARGEST + 1
    s.deal = 0
    s.played = 0
    s.goal_unit = 1
    s.margins = 0
    s.usual_margin = 0
    s.has_met_luck = False
    clear_tree(playouts, seats)
    # Moves that are no better than one another then come first by turns.
    first = favourite if favourite >= 0 else seed % count
    tried = max(1, min(count, playouts, MOST_CANDIDATES))
    truncate(s.candidates, 0)
    truncate(s.contenders, 0)
    truncate(s.leads, 0)
    truncate(s.squared_leads, 0)
    for index in range(tried):
        push(s.candidates, (first + index * count // tried) % count)
        push(s.contenders, index)
        push(s.leads, 0)
        push(s.squared_leads, 0)
    new_node(0, tried)
    s.turn = 0
    plan_rounds()


def plan_rounds() -> None:
    """Each halving gets the same part of what is left."""
    halvings = 1
    left = len(s.contenders)
    while left > 2:
        left = (left + 1) // 2
        halvings += 1
    s.rounds_left = max(1, s.playouts_left // (halvings * len(s.contenders)))


def deal_number() -> int:
    return s.deal


def is_in_rounds() -> bool:
    return s.has_met_luck or s.played < len(s.candidates)


def next_trial() -> int:
    """The position of the move to try, or -1 when the search is over."""
    if s.playouts_left <= 0 or s.tree[SOLUTION] >= 0 or len(s.candidates) == 1:
        return -1
    if not is_in_rounds():
        s.deal += 1
        s.usual_margin = s.margins // s.played
        s.trial = best_edge(0, s.thinker)
    else:
        if s.turn == len(s.contenders):
            end_round()
        if s.turn == 0 and s.playouts_left < len(s.contenders):
            return -1
        s.trial = s.contenders[s.turn]
        s.turn += 1
    s.playouts_left -= 1
    s.node = 0
    s.mover = s.thinker
    s.has_grown = False
    take_edge(s.trial)
    return s.candidates[s.trial]


def end_round() -> None:
    s.turn = 0
    s.deal += 1
    s.usual_margin = s.margins // s.played
    s.rounds_left -= 1
    if s.rounds_left == 0 and len(s.contenders) > 2:
        rank_contenders()
        truncate(s.contenders, (len(s.contenders) + 1) // 2)
        plan_rounds()


def rank_contenders() -> None:
    """The favourite stays first, since each round measures the others against it."""
    start = 1 if s.has_favourite else 0
    for index in range(start + 1, len(s.contenders)):
        moved = s.contenders[index]
        at = index
        while at > start and mean_of(s.contenders[at - 1]) < mean_of(moved):
            s.contenders[at] = s.contenders[at - 1]
            at -= 1
        s.contenders[at] = moved


def mean_of(candidate: int) -> int:
    return s.tree[edge_of(0, candidate) + MEAN]


def note_outcome(seat: int, reached: int, margin: int) -> None:
    """What a seat got of its goal. Under FIRST_PLACE that is its share, and `margin` its lead in points."""
    if s.aim == Aim.NUMBER:
        if s.played == 0:
            s.origins[seat] = reached
        while max(reached - s.origins[seat], s.origins[seat] - reached) * FINEST // s.goal_unit > LARGEST:
            coarsen()
        s.worths[seat] = (reached - s.origins[seat]) * FINEST // s.goal_unit
    elif s.aim == Aim.TEST:
        s.worths[seat] = reached * FULL
    else:
        # Points tell more than a win does. They are squashed, so that no lead is worth the risk of a loss.
        size = min(max(margin, -margin), 1_000_000_000)
        if s.played == 0 and seat == 0:
            s.usual_margin = size
        if seat == s.thinker:
            s.margins += size
        squashed = MARGIN_WEIGHT * size // (size + max(1, s.usual_margin))
        s.worths[seat] = reached * FULL // WHOLE_SHARE + (squashed if margin > 0 else -squashed)


def coarsen() -> None:
    s.goal_unit *= COARSER
    s.favourite_worth //= COARSER
    for index in range(len(s.candidates)):
        s.leads[index] //= COARSER
        s.squared_leads[index] //= COARSER * COARSER
    scale_tree(COARSER)


def back_up(is_exact: bool, had_no_luck: bool) -> None:
    """`is_exact`: the playout ended inside the tree, and nothing in it was left to luck."""
    if not had_no_luck and s.played < len(s.candidates):
        s.has_met_luck = True
    if s.trial == 0:
        s.favourite_worth = s.worths[s.thinker]
    lead = s.worths[s.thinker] - s.favourite_worth
    s.leads[s.trial] += lead
    s.squared_leads[s.trial] += lead * lead
    s.played += 1
    learn(is_exact)


def conclusion() -> int:
    """The position of the move to make."""
    best = s.tree[SOLUTION]
    if best >= 0 and mean_of(best) < s.enough and s.aim != Aim.NUMBER and len(s.worths) > 1:
        best = hardest_to_answer(mean_of(best))
    if best < 0 and s.has_met_luck:
        rank_contenders()
        best = s.contenders[min(1 if s.has_favourite else 0, len(s.contenders) - 1)]
        if s.has_favourite and not leads_clearly(best):
            best = 0
    elif best < 0:
        best = most_trusted()
    return s.candidates[0 if s.has_favourite and mean_of(best) <= mean_of(0) else best]


def hardest_to_answer(worth: int) -> int:
    """Of the moves that are proved as good as that, the one that took longest to prove."""
    best = s.tree[SOLUTION]
    for index in range(len(s.candidates)):
        if mean_of(index) >= worth and visits_of(index) > visits_of(best):
            best = index
    return best


def visits_of(candidate: int) -> int:
    return s.tree[edge_of(0, candidate) + VISITS]


def most_trusted() -> int:
    """The move that was tried most, unless another is proved to be at least as good."""
    best = -1
    for index in range(len(s.candidates)):
        is_open = s.tree[edge_of(0, index) + PROVEN] == 0
        if is_open and (best < 0 or is_better_tried(index, best)):
            best = index
    for index in range(len(s.candidates)):
        if best < 0 or (s.tree[edge_of(0, index) + PROVEN] > 0 and mean_of(index) > mean_of(best)):
            best = index
    return best


def is_better_tried(first: int, second: int) -> bool:
    if visits_of(first) == visits_of(second):
        return mean_of(first) > mean_of(second)
    return visits_of(first) > visits_of(second)


def leads_clearly(candidate: int) -> bool:
    """Whether its lead over the favourite, on the same deals, is more than one standard error."""
    rounds = visits_of(candidate)
    lead = s.leads[candidate]
    scatter = max(0, s.squared_leads[candidate] - lead // max(1, rounds) * lead)
    return lead > root_of(scatter + scatter // max(1, rounds - 1))
