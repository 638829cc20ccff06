"""Plays the `test` blocks of the manual's specs."""

from tests.parity.transcript import KernelPlayer, script_of, transcript


def failures(built, tests):
    """Each fault, each false `expect`, and each rejection that a test does not count."""
    found = []
    for test in tests:
        script = script_of(test)
        player = KernelPlayer(built.kernels["py"], script)
        last = transcript(built.spec, player, script, every_step=False)[-1]
        if last["fault"]:
            found.append((test.name, last["fault"]))
            continue
        expects = [expect.span.text for expect in test.expects]
        found += [
            (test.name, text) for text, held in zip(expects, last["expects"], strict=True) if held is not True
        ]
        if last["rejects"] and not any("rejects" in text for text in expects):
            found.append((test.name, "a command was rejected"))
    return found
