"""The command line."""

import re
import sys

from .play import start
from .values import Fault


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(description="Plays the commands and prints the digest.")
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    try:
        play = start(given.entry, int(given.seed) if re.fullmatch("[0-9]{1,10}", given.seed) else given.seed)
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
