"""A call of a rule, in the five steps of the manual."""

from contextlib import contextmanager

from ashdsl.model.control import hands_on


def listeners(world, rule):
    """Pairs of a piece, or None at the top level, and a reaction."""
    noted = [(None, reaction) for reaction in world.spec.reactions]
    for piece in (piece for zone in world.live_zones for piece in zone.pieces):
        owners = world.kinds[piece.kind], world.designs[piece.design]
        noted += [(piece, reaction) for owner in owners for reaction in owner.reactions]
    return [pair for pair in noted if pair[1].rule == rule.name and pair not in world.reacting]


def call_rule(world, rule, args):
    def scope(piece, reaction, result=None):
        return {reaction.piece: piece, reaction.result: result} | dict(
            zip(reaction.params, args, strict=True)
        )

    def order(listener):
        return world.run(listener[1].order, scope(*listener)) if listener[1].order else 0

    def react(listener, result=None):
        """Gives its locals and what it returned, or None if its `when` does not hold."""
        env, reaction = scope(*listener, result), listener[1]
        with running(world, listener):
            if not world.holds(reaction.when, env):
                return None
            with world.calling(reaction.span):
                if listener[0] and listener[0].zone and hands_on(reaction.body, reaction.piece):
                    world.single_out(listener[0].zone)
                return env, world.body(reaction.body, env)

    def timed(timing):
        return [listener for listener in noted if listener[1].timing == timing]

    with world.calling(rule.span):
        noted = sorted(listeners(world, rule), key=order) if rule.name in world.reacted else []
        for listener in timed("before"):
            if done := react(listener):
                args = [done[0][param] for param in listener[1].params]
        for listener in timed("instead of"):
            if done := react(listener):
                return done[1]
        result = world.body(rule.body, dict(zip(rule.params, args, strict=True)))
        for listener in timed("after"):
            if done := react(listener, result):
                result = done[0][listener[1].result]
        return result


@contextmanager
def running(world, listener):
    world.reacting.append(listener)
    try:
        yield
    finally:
        world.reacting.pop()
