"""The file of recorded playthroughs: a JSON object a line. One without `format` is format 1."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import cast

from ashdsl.analysis.runner import RecordingFile
from ashdsl.builtins import MAX_SEED, MINSTD_MODULUS
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span, nearest
from ashdsl.harness.kernel import Tunables
from ashdsl.harness.summary import Recording
from ashdsl.syntax.source import encoding_of, from_text
from ashdsl.wording.phrases import joined, phrase, strerror

FORMATS = (1, 2)
MOST_ERRORS = 20
SHAPE = phrase('A recording is one line: {"commands": ["p0", "e"], "seed": 1}')
SHAPE_2 = phrase(
    'Write it as in: {"format": 2, "commands": ["a", "b"], "rejected": [0], "set": {"params.minutes": 9}}'
)
# Also what a formatter or an export puts between recordings, such as the brackets of one long list.
BETWEEN = re.compile(r"(?:[\s,\ufeff\x1a\x1e\]]|\[(?=\s*\{))*")


class Malformed(ValueError):
    def __init__(self, message: str, fix: str = SHAPE) -> None:
        super().__init__(message)
        self.fix = fix


def seed_range(minstd: bool) -> range:
    return range(1, MINSTD_MODULUS) if minstd else range(MAX_SEED + 1)


def recording_line(recording: Recording) -> str:
    """In the oldest format that can hold it."""
    line: dict[str, object] = {"commands": recording.commands, "seed": recording.seed}
    newer = {"rejected": recording.rejected, "set": dict(recording.tunables)}
    if needed := {key: value for key, value in newer.items() if value}:
        line = {"format": 2, **line, **needed}
    return json.dumps(line, ensure_ascii=False) + "\n"


def read_recordings(path: Path, read: Callable[[Path], bytes], named_at: Span, minstd: bool) -> RecordingFile:
    try:
        data = read(path)
    except OSError as error:
        fix = phrase("Check the name, or make the file with `ashdsl record`.")
        message = phrase(
            "The recordings `{path}` cannot be read: {reason}.", path=path, reason=strerror(error)
        )
        raise InputError(Diagnostic("UNREADABLE_FILE", message, named_at, fix)) from None
    # Recordings may be longer than a spec may.
    source = from_text(data.decode(encoding_of(data, path.as_posix())), path.as_posix())
    recordings, spans, errors = [], [], list[Diagnostic]()
    for span, found in _entries(source, seed_range(minstd)):
        if isinstance(found, Recording):
            recordings.append(found)
            spans.append(span)
        elif len(errors) < MOST_ERRORS:
            errors.append(Diagnostic("BAD_RECORDING", str(found), span, found.fix))
        else:
            errors.append(Diagnostic("BAD_RECORDING", phrase("More lines are wrong, from here on."), span))
            break
    if not errors and not recordings:
        errors.append(Diagnostic("BAD_RECORDING", phrase("The file holds no recording."), source.path, SHAPE))
    if errors:
        raise InputError(*errors)
    return RecordingFile(source.path, tuple(recordings), tuple(span.line for span in spans), tuple(spans))


def require_tunables(file: RecordingFile, problems: Callable[[Tunables], Iterable[Diagnostic]]) -> None:
    """Raises InputError for what is wrong with any `set`, at the first line that has each problem."""
    errors: dict[str, Diagnostic] = {}
    for run, tunables in file.settings().items():
        for problem in problems(tunables):
            message = phrase(
                "This recording's `set` does not fit the spec. {message}", message=problem.message
            )
            fix = joined(
                " ",
                *filter(
                    None, [problem.fix, phrase("Mend `set` in each line that has this, or record again.")]
                ),
            )
            errors.setdefault(message, Diagnostic("BAD_RECORDING", message, file.spans[run], fix))
        if len(errors) >= MOST_ERRORS:
            break
    if errors:
        raise InputError(*errors.values())


def _entries(source: Source, seeds: range) -> Iterator[tuple[Span, Recording | Malformed]]:
    """Each recording, or what is wrong with it."""
    text, position = source.text, 0
    decoder = json.JSONDecoder(object_pairs_hook=_members, parse_float=Decimal, parse_int=Decimal)
    while (between := BETWEEN.match(text, position)) and (start := between.end()) < len(text):
        line_end = position = len(text) if (newline := text.find("\n", start)) < 0 else newline
        found: Recording | Malformed
        try:
            value, position = decoder.raw_decode(text, start)
            found = _recording(value, seeds)
        except Malformed as error:
            found = error
        except RecursionError:
            found = Malformed(phrase("This line has too many brackets to be a recording."))
        except (json.JSONDecodeError, ArithmeticError) as error:
            found = Malformed(
                _not_json(text[start:line_end], getattr(error, "msg", phrase("a number is too large")))
            )
            start = max(start, min(getattr(error, "pos", start), line_end - 1))
        yield Span(source, start, min(position, line_end)), found
        if isinstance(found, Malformed):
            position = max(position, line_end)


def _not_json(line: str, reason: str) -> str:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>", "|||||||")):
        return phrase("This is a merge marker: the file has a conflict that was not resolved.")
    if line.startswith(("#", "//", "```")):
        return phrase(
            "JSON has no comments or fences. Remove this line; a note can go under a key of its own."
        )
    if re.search(r",\s*[\]}]", line):
        return phrase("This line is not JSON, which allows no comma before a closing bracket.")
    if odd := re.search("[“”‘’，：｛｝［］']", line):
        return phrase(
            "This line is not JSON, which needs straight double quotes and ASCII punctuation, not {odd}.",
            odd=odd[0],
        )
    return phrase("This line is not JSON ({reason}).", reason=phrase(reason.lower().removesuffix(" at")))


def _members(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = {key.strip(): value for key, value in pairs}
    if len(members) < len(pairs):
        raise Malformed(phrase("This recording gives one key twice."))
    return members


def _recording(value: object, seeds: range) -> Recording:
    if not isinstance(value, dict):
        raise Malformed(phrase("This is not a recording, which is an object in braces."))
    # Only these keys are folded: in a tunable's name, case matters.
    value = _members([(key.casefold(), member) for key, member in value.items()])
    version = _whole(value.get("format", Decimal(1)))
    if version not in FORMATS:
        raise Malformed(
            phrase("This recording is not of format 1 or 2, which are those that this ashdsl reads.")
        )
    for key in ("commands", "seed", "rejected", "set") if version == 2 else ("commands", "seed"):
        # Other keys are the user's own notes, but a misspelt seed would quietly be 1.
        guess = None if key in value else nearest(key, value)
        if guess and sorted(guess.rstrip("s")) == sorted(key.rstrip("s")):
            raise Malformed(
                phrase("This recording has no `{key}`. Did you mean that by `{guess}`?", key=key, guess=guess)
            )
    commands = value.get("commands")
    commands = commands.split() if isinstance(commands, str) else commands
    if not isinstance(commands, list) or not all(isinstance(command, str) for command in commands):
        raise Malformed(phrase("This recording needs `commands`, a list of words in quotes."))
    if any(re.search("[\ud800-\udfff]", command) for command in commands):
        raise Malformed(phrase("A command here holds half of a character."))
    seed = _whole(value["seed"]) if "seed" in value else 1
    if seed is None or seed not in seeds:
        raise Malformed(
            phrase(
                "This recording's seed must be a whole number from {seeds} to {seeds2}.",
                seeds=seeds[0],
                seeds2=seeds[-1],
            )
        )
    words = tuple(map(_plain, commands))
    if version == 1:
        return Recording(seed, words)
    return Recording(seed, words, _rejected(value.get("rejected"), len(words)), _tunables(value.get("set")))


def _rejected(listed: object, count: int) -> tuple[int, ...]:
    if listed is None:
        return ()
    if not isinstance(listed, list):
        raise Malformed(phrase("`rejected` must be a list of the commands' numbers, such as [2]."), SHAPE_2)
    indices = {at for at in map(_whole, listed) if at is not None and 0 <= at < count}
    if not indices.issuperset(map(_whole, listed)):
        allowed = (
            phrase("only whole numbers from 0 to {number}", number=count - 1)
            if count
            else phrase("nothing, as there are none")
        )
        raise Malformed(
            phrase("`rejected` counts the commands from 0, so here it can hold {allowed}.", allowed=allowed),
            SHAPE_2,
        )
    return tuple(sorted(indices))


def _tunables(given: object) -> tuple[tuple[str, int | bool | str], ...]:
    """Whether the spec has them is seen when a study takes the file."""
    if given is None:
        return ()
    if not isinstance(given, dict):
        raise Malformed(phrase("`set` must be an object in braces, with a value for each tunable."), SHAPE_2)
    tunables: dict[str, object] = {}
    for name, value in given.items():
        if not name.isprintable() or (isinstance(value, str) and not value.isprintable()):
            raise Malformed(phrase("`set` holds a character that no name can have."), SHAPE_2)
        if (number := _whole(value)) is not None:
            tunables[_plain(name)] = number
        elif value is None or isinstance(value, bool | str):
            tunables[_plain(name)] = _plain(value) if isinstance(value, str) else value
        else:
            message = phrase(
                "`{name}` must be set to a whole number in range, true, false, null or a name in quotes.",
                name=name,
            )
            raise Malformed(message, SHAPE_2)
    return tuple(cast(Tunables, tunables).items())


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip()


def _whole(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,20}\s*", value):
        return int(value)
    if isinstance(value, Decimal) and value.adjusted() < 20 and value == value.to_integral_value():
        return int(value)
    return None
