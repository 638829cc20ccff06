"""Why a command was rejected, in words."""

from __future__ import annotations

from ashdsl.model import code
from ashdsl.model.spec import Spec
from ashdsl.wording.phrases import phrase

REASONS = {
    "unknownCommand": phrase("there is no such command here"),
    "badIndex": phrase("an index is missing, extra or outside its zone or range"),
    "notOffered": phrase("it is not on offer now"),
}


def rejection_text(spec: Spec, reason: str, message: str | None = None, language: str | None = None) -> str:
    message = message or (
        phrase(REASONS[reason]) if reason in REASONS else _written_message(spec, reason, language)
    )
    return phrase(
        "rejected, {reason} ({why})" if message else "rejected, {reason}", reason=reason, why=message
    )


def _written_message(spec: Spec, reason: str, language: str | None) -> str | None:
    """The text of a `require`, if the reason has only one, and it is plain."""
    texts = {
        _plain(spec, need.message, language)
        for command in spec.offers
        for need in command.requires
        if need.reason == reason
    }
    return texts.pop() if len(texts) == 1 else None


def _plain(spec: Spec, text: code.Expr | None, language: str | None) -> str | None:
    if isinstance(text, code.Text) and all(isinstance(part, str) for part in text.parts):
        passage = spec.script.passages.get(text)
        translated = spec.script.languages[language].texts.get(passage.key) if language and passage else None
        return "".join(map(str, translated or text.parts))
    return str(text.value) if isinstance(text, code.Literal) else None
