"""How a save's frame finds its resume point again, in a spec that may have been edited since.

A frame has a mark: a hash of its point's setting, which must not have changed, and then hashes of several
descriptions of the point. The first of those that still describes one point decides.
"""

from __future__ import annotations

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ashdsl.ir.program import ResumePoint
from ashdsl.link.renames import former_names


def _hashed(text: str) -> int:
    return zlib.crc32(text.encode()) >> 1


class Places:
    def __init__(self, points: Sequence[ResumePoint], renames: Mapping[str, Sequence[str]]) -> None:
        def spellings(text: str) -> list[int]:
            return [_hashed(each) for each in (text, *former_names(text, renames, is_joined=True))]

        described = _descriptions(points)
        counts = Counter(text for texts in described for text in texts)
        self.marks = [
            [_hashed(point.setting), *(_hashed(text) for text in texts if counts[text] == 1)]
            for point, texts in zip(points, described, strict=True)
        ]
        self.settings = [spellings(point.setting) for point in points]
        """For each point, those under which a frame of it may have been saved."""
        claims: defaultdict[int, set[int]] = defaultdict(set)
        for number, texts in enumerate(described, 1):
            for text in texts:
                for key in spellings(text):
                    claims[key].add(number)
        self.numbers = {key: min(numbers) for key, numbers in claims.items() if len(numbers) == 1}
        """The point that each hash stands for, from 1."""
        self.numbers |= {key: number for number, mark in enumerate(self.marks, 1) for key in mark[1:]}

    def find(self, mark: Sequence[int]) -> int | None:
        return next((self.numbers[key] for key in mark[1:] if key in self.numbers), None)


def _descriptions(points: Sequence[ResumePoint]) -> list[list[str]]:
    """Each point by its wording, by its rank among its twins, and by its question's rank and choices."""
    twins: defaultdict[str, list[ResumePoint]] = defaultdict(list)
    askers: defaultdict[str, list[str]] = defaultdict(list)
    questions = {point.function: point for point in points if point.choices}
    homes = {point.callee: point.function for point in points if point.callee in questions}
    for point in points:
        twins[point.stem].append(point)
    for name, home in homes.items():
        askers[home].append(name)
    described = []
    for point in points:
        question, alike = questions.get(point.callee or point.function), twins[point.stem]
        texts = [
            f"{point.stem} like {(question or point).wording}",
            f"{point.stem} is {alike.index(point)} of {len(alike)}",
        ]
        if question and question.function in homes:
            asked = askers[home := homes[question.function]]
            rank = f"{'asks' if point.callee else 'is'} {asked.index(question.function)} of {len(asked)}"
            texts += [f"{home} {rank} with {choice}" for choice in question.choices]
        described.append(texts)
    return described
