"""Turns whatever stopped a command into a message and an exit code."""

from __future__ import annotations

import errno
import os
from collections.abc import Sequence

from ashdsl.cli import console
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import HarnessError, Refusal
from ashdsl.wording.phrases import phrase, strerror

FAILED = 1
BAD_INPUT = 2
BUG = 70
INTERRUPTED = 130


def diagnose(error: Exception) -> tuple[Sequence[Diagnostic], int]:
    """Why the command stopped, and its exit code."""
    from ashdsl.analysis.faults import Abandoned

    if isinstance(error, InputError):
        return error.diagnostics, BAD_INPUT
    if isinstance(error, Refusal):
        return [Diagnostic("REFUSED", str(error))], BAD_INPUT
    if isinstance(error, Abandoned):
        return error.failures, FAILED
    if fault := _machine_fault(error):
        return [fault], FAILED
    return [_bug(error)], BUG


def _machine_fault(error: Exception) -> Diagnostic | None:
    if isinstance(error, HarnessError):
        return Diagnostic("WORKER", str(error))
    if isinstance(error, MemoryError):
        return Diagnostic(
            "OUT_OF_MEMORY",
            phrase("The machine ran out of memory."),
            fix=phrase("Try fewer --jobs or --seeds."),
        )
    if not isinstance(error, OSError):
        return None
    place = os.fsdecode(error.filename) if isinstance(error.filename, str | bytes | os.PathLike) else None
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        message = phrase(
            "The disk is full ({reason}). No file was left half written.", reason=strerror(error)
        )
        return Diagnostic("DISK_FULL", message, place, phrase("Free some space, and run the command again."))
    fix = (
        phrase("If another program, such as Excel, has it open, close it.")
        if error.errno == errno.EACCES
        else ""
    )
    return Diagnostic("SYSTEM", phrase("The system refused: {reason}.", reason=strerror(error)), place, fix)


def _bug(error: Exception) -> Diagnostic:
    import traceback

    if os.environ.get("ASHDSL_DEBUG"):
        console.say("".join(traceback.format_exception(error)))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return Diagnostic(
        "BUG",
        phrase(
            "This is a bug in ashdsl, not a mistake in your spec. {name}: {error} ({where})",
            name=type(error).__name__,
            error=error,
            where=where,
        ),
        fix=phrase("Please report it, with the spec and the output of this command under ASHDSL_DEBUG=1."),
    )
