"""Stories that are given as text."""

from pathlib import Path

from ashdsl.check.checker import check
from ashdsl.check.sources.gather import read_sources
from tests.parity.targets import Built
from tests.reference.playthrough import Playthrough


def checked(text, main="tale.ink", **others):
    """`others` are further ink files, by their stems."""
    files = {main: text} | {f"{stem}.ink": content for stem, content in others.items()}

    def read(path):
        if path.name not in files:
            raise FileNotFoundError(2, "No such file or directory")
        content = files[path.name]
        return content.encode() if isinstance(content, str) else content

    return check(read_sources(Path("nowhere") / main, read))


def built(text, **others):
    return Built(checked(text, **others).require())


def told(spec, *commands, seed=1):
    """All that the reference says."""
    play = Playthrough(spec, seed=seed)
    lines = [line["text"] for line in play.lines]
    for command in commands:
        assert play.send(command) is None
        lines += [line["text"] for line in play.lines]
    assert play.fault is None
    return lines


def turn(play):
    return [line["text"] for line in play.status()["lines"]], [
        each["label"] for each in play.view()["options"]
    ]
