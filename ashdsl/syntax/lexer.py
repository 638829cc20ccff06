"""Text to tokens. A slip whose meaning is plain is reported, and then read as it was meant."""

from __future__ import annotations

import dataclasses
import itertools
import re
import unicodedata
from typing import NamedTuple

from ashdsl.builtins import MAX_INT
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.syntax import strings
from ashdsl.syntax.fractions import fraction_fix
from ashdsl.syntax.marks import MARK
from ashdsl.syntax.mending import MENDED_LINE, ROW_OF_COMMAS, Edit, mended_line, shorten
from ashdsl.syntax.tokens import INVALID, MAX_ERRORS, NEWLINE, NUMBER, RESERVED, STRING, WORD, Token
from ashdsl.wording.phrases import phrase

_SPACE = r" \t\u3000\xa0\f\v"
_SIGN = r"->|\.\.|[-+*=!<>]=|[-+*/%=<>(){}\[\],.:;]"
# The usual tokens. Whatever else there is matches no group, and goes to `_unusual`.
_TOKEN = re.compile(
    rf"""[{_SPACE}]*+(?>(?:;[\n{_SPACE}]*+(?=;))*)(?:
      ([A-Za-z_][A-Za-z0-9_]*+(?![^\x00-\x7f]))
    | ((?!/[/*]|<{{7}}|={{7}}|>{{7}}|[-+*<>=][＝＞])(?:{_SIGN}))
    | ([\n\#](?>(?:(?<=\#)[^\n]*+)?(?:[\n{_SPACE}]++|\#[^\n]*+)*))
    | ([0-9]{{1,12}}+(?!\w|\.[0-9]))
    | ("[^"\\{{\n]*+"(?![ \t]*+[@＠]))
    |)""",
    re.VERBOSE,
)
_KINDS = (INVALID, WORD, "", NEWLINE, NUMBER, STRING)
_PLAIN_SIGN = re.compile(_SIGN)
_NUMBER = re.compile(r"\d++(?>(?:[.．]\d++)?)\w*+")
_FOREIGN_STRING = re.compile(r"""[“”＂][^“”＂"\n]*+[“”＂"]|[‘’'][^‘’'\n]*+[‘’']|「[^「」\n]*+」""")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_MERGE_MARKER = re.compile(r"<{7}|={7}|>{7}")

FOREIGN_OPERATORS = {"&&": "and", "||": "or", "&": "and", "|": "or", "!": "not"}
# What an input method types for a key, where NFKC does not say.
LOOKALIKES = str.maketrans(
    {"。": ".", "、": ",", "【": "[", "】": "]", "《": "<", "》": ">", "—": "-", "–": "-", "−": "-"}
    | {"×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "→": "->", "…": "..", "～": "..", "~": ".."}
)


class Slip(NamedTuple):
    code: str
    message: str
    edit: Edit


class Lexed(NamedTuple):
    tokens: list[Token]
    slips: list[Slip]
    damage: list[Diagnostic]
    end: int
    """Short of the span's end if there were too many tokens or errors."""

    def joined_with(self, errors: list[Diagnostic]) -> list[Diagnostic]:
        """The lexer's errors and the parser's, with one for each mistake."""
        # Where the plain sign would be wrong too, only the parser knows what to write.
        refused = {error.span.start for error in errors if error.span and error.code == "SYNTAX"}
        firsts: dict[object, Diagnostic] = {}
        for error in errors:
            is_in_row = error.span and error.message.startswith(ROW_OF_COMMAS)
            firsts.setdefault(error.span.line if error.span and is_in_row else error, error)
        kept = [_without_slips(error) if self.slips else error for error in firsts.values()]
        mended = {
            error.span.line: error.fix for error in kept if error.span and error.fix.startswith(MENDED_LINE)
        }
        return [*_slip_diagnostics(self.slips, refused, mended), *self.damage, *kept]


def lex(span: Span, most_tokens: int | None = None) -> Lexed:
    return _Lexer(span).run(most_tokens)


class _Lexer:
    def __init__(self, span: Span) -> None:
        self.source, self.start, self.stop = span
        self.text = self.source.text
        self.tokens: list[Token] = []
        self.slips: list[Slip] = []
        self.invalid_count = 0

    def run(self, most_tokens: int | None) -> Lexed:
        source, text, position, stop = self.source, self.text, self.start, self.stop
        scan, add = _TOKEN.match, self.tokens.append
        for _ in range(most_tokens or stop + 1):
            match = scan(text, position, stop)
            assert match
            position = match.end()
            if group := match.lastindex:
                typed = match[group]
                kind = typed if group == 2 or typed in RESERVED else _KINDS[group]
                add(Token(kind, typed, source, position - len(typed), position))
            elif position == stop or self.invalid_count + len(self.slips) // 20 > MAX_ERRORS:
                break
            else:
                position = self._unusual(position)
        damage = []
        if surrogate := _SURROGATE.search(text, self.start, position):
            message = phrase(
                "U+{ord:X} is half of a character, so this text is damaged.", ord=ord(surrogate[0])
            )
            place = Span(source, *surrogate.span())
            damage.append(
                Diagnostic("BAD_CHARACTER", message, place, phrase("Delete it, and type it again."))
            )
        return Lexed(self.tokens, self.slips, damage, position)

    def _add(self, kind: str, text: str, start: int, end: int) -> int:
        self.tokens.append(Token(kind, text, self.source, start, end))
        return end

    def _slip(self, code: str, message: str, start: int, end: int, replacement: str) -> None:
        self.slips.append(Slip(code, message, Edit(Span(self.source, start, end), replacement)))

    def _invalid(self, problem: Diagnostic, end: int | None = None) -> int:
        assert problem.span
        start, end = problem.span.start, end or problem.span.end
        self.invalid_count += 1
        self.tokens.append(Token(INVALID, self.text[start:end], self.source, start, end, problem))
        return end

    def _line_end(self, start: int) -> int:
        end = self.text.find("\n", start, self.stop)
        return self.stop if end < 0 else end

    def _unusual(self, start: int) -> int:
        """Reads one thing that the quick pattern does not, and gives the place after it."""
        text, char = self.text, self.text[start]
        if char.isidentifier():
            return self._word(start)
        if char == '"':
            return self._string(start)
        if number := _NUMBER.match(text, start, self.stop):
            return self._number(number)
        if quoted := _FOREIGN_STRING.match(text, start, self.stop):
            return self._misquoted(start, quoted.end())
        if text.startswith(("//", "/*", "＃"), start):
            return self._foreign_comment(start)
        if _MERGE_MARKER.match(text, start):
            place = Span(self.source, start, self._line_end(start))
            fix = phrase("Keep one side of the conflict, and delete the three marker lines.")
            return self._invalid(
                Diagnostic("MERGE_CONFLICT", phrase("A git merge left this marker."), place, fix)
            )
        return self._foreign_sign(start) or self._stray(start)

    def _word(self, start: int) -> int:
        end = start + 1
        while end < self.stop and ("_" + self.text[end]).isidentifier():
            end += 1
        word = unicodedata.normalize("NFKC", self.text[start:end])
        return self._add(word if word in RESERVED else WORD, word, start, end)

    def _string(self, start: int) -> int:
        quote = Span(self.source, start, start + 1)
        try:
            if end := strings.string_end(quote, self.stop):
                mark = MARK.match(self.text, end, self.stop)
                end = mark.end() if mark else end
                return self._add(STRING, self.text[start:end], start, end)
        except InputError as error:
            return self._invalid(error.diagnostics[0], self._line_end(start))
        end = self._line_end(start)
        if curly := re.search("[“”＂]", self.text[start:end]):
            return self._misquoted(start, start + curly.end())
        fix = phrase('Close it with `"` on the same line. For a line break inside a text, write `\\n`.')
        return self._invalid(
            Diagnostic("UNCLOSED_TEXT", phrase("This text is never closed."), quote, fix), end
        )

    def _misquoted(self, start: int, end: int) -> int:
        for place in (start, end - 1):
            if self.text[place] != '"':
                message = phrase(
                    'Text goes between straight double quotes, `"`, and this is `{self}`.',
                    self=self.text[place],
                )
                self._slip("WRONG_QUOTES", message, place, place + 1, '"')
        self._add(STRING, self.text[start:end], start, end)
        # Its id is no second mistake, and advice to delete it would lose the translations.
        mark = MARK.match(self.text, end, self.stop)
        return mark.end() if mark else end

    def _number(self, match: re.Match[str]) -> int:
        start, end = match.span()
        place, typed = Span(self.source, start, end), shorten(match[0])
        plain = unicodedata.normalize("NFKC", match[0])
        if re.fullmatch(r"[0-9]+", plain):
            digits = plain.lstrip("0") or "0"
            if len(digits) > len(str(MAX_INT)) or int(digits) > MAX_INT:
                message = phrase("`{typed}` is too large: numbers stay within ±10¹².", typed=typed)
                return self._invalid(
                    Diagnostic("NUMBER_TOO_LARGE", message, place, phrase("Use a coarser unit."))
                )
            if plain != match[0]:
                self._slip(
                    "FULL_WIDTH", phrase("`{typed}` is in full-width digits.", typed=typed), start, end, plain
                )
            return self._add(NUMBER, digits, start, end)
        if decimal := re.fullmatch(r"([0-9]{1,9})\.([0-9]+)", plain):
            return self._invalid(self._fraction(place, decimal[1], decimal[2]))
        fix = phrase("Write a number as plain digits. A name cannot start with a digit.")
        return self._invalid(
            Diagnostic("BAD_NUMBER", phrase("`{typed}` is not a number.", typed=typed), place, fix)
        )

    def _fraction(self, place: Span, whole: str, fraction: str) -> Diagnostic:
        message = phrase(
            "`{place}` has a decimal point, and every number in a spec is whole.", place=shorten(place.text)
        )
        is_percent = self.text.startswith(("%", "％"), place.end)
        if not fraction.strip("0") and not is_percent:
            return Diagnostic("FRACTION", message, place, mended_line([Edit(place, whole)]))
        fix = fraction_fix(place._replace(end=place.end + is_percent), whole, fraction, is_percent=is_percent)
        return Diagnostic("FRACTION", message, place, fix)

    def _foreign_comment(self, start: int) -> int:
        opener = "＃" if self.text[start] == "＃" else self.text[start : start + 2]
        end = self._line_end(start)
        message = phrase("A comment starts with `#`, not `{opener}`.", opener=opener)
        if opener == "/*" and (close := self.text.find("*/", start + 2, self.stop)) >= 0:
            end = close + 2
        elif opener == "//" and re.match(r"\s*[\d(]", self.text[start + 2 : end]):
            message += phrase(" To divide, write one `/`, which drops the remainder.")
        self._slip("WRONG_COMMENT", message, start, start + len(opener), "#")
        return end

    def _foreign_sign(self, start: int) -> int | None:
        for end in (min(start + 2, self.stop), start + 1):
            typed = self.text[start:end]
            plain = unicodedata.normalize("NFKC", typed.translate(LOOKALIKES))
            if word := FOREIGN_OPERATORS.get(plain):
                before = " " if self.text[start - 1 : start] not in " ([{&|!" else ""
                after = " " if self.text[end : end + 1] != " " else ""
                message = phrase("`{typed}` is written `{word}`.", typed=typed, word=word)
                self._slip("WRONG_OPERATOR", message, start, end, before + word + after)
                return self._add(word, word, start, end)
            if _PLAIN_SIGN.fullmatch(plain):
                if plain != typed:
                    message = phrase(
                        "`{typed}` is not the plain `{plain}`. Type signs in English (half-width) mode.",
                        typed=typed,
                        plain=plain,
                    )
                    self._slip("FULL_WIDTH", message, start, end, plain)
                return self._add(plain, plain, start, end)
        return None

    def _stray(self, start: int) -> int:
        char, place = self.text[start], Span(self.source, start, start + 1)
        if _SURROGATE.match(char):
            return start + 1  # `run` reports the first, in or out of quotes.
        if not char.isprintable():
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            message = phrase("There is an invisible character here: {name}.", name=name)
            self._slip("BAD_CHARACTER", message, start, start + 1, "")
            return start + 1
        fix = phrase("Delete it, or put it in a text between double quotes.")
        if char == "?":
            fix = phrase("To choose between two values, write `if TEST then a else b`.")
        elif char == "\\":
            fix = phrase("To go on over several lines, put the value in `( )`.")
        elif char in "“”＂‘’'":
            fix = phrase('Write a text between straight double quotes, on one line: "like this".')
        return self._invalid(
            Diagnostic("BAD_CHARACTER", phrase("`{char}` has no meaning here.", char=char), place, fix)
        )


def _without_slips(error: Diagnostic) -> Diagnostic:
    """A line that a fix shows is mended of the lexer's slips too."""
    line = error.fix.removeprefix(MENDED_LINE)
    slips = lex(Span(Source("", line), 0, len(line))).slips if line != error.fix else []
    return dataclasses.replace(error, fix=mended_line([slip.edit for slip in slips])) if slips else error


def _slip_diagnostics(slips: list[Slip], refused: set[int], mended: dict[int, str]) -> list[Diagnostic]:
    """One for each kind of slip on a line. Its fix mends the whole line, unless `mended` has a fuller one."""
    found = []
    for line, group in itertools.groupby(slips, lambda slip: slip.edit.span.line):
        on_line = list(group)
        fix = mended.get(line) or mended_line([slip.edit for slip in on_line])
        own = [slip for slip in on_line if slip.code != "FULL_WIDTH" or slip.edit.span.start not in refused]
        firsts = {slip.code: slip for slip in reversed(own)}.values()
        found += [Diagnostic(slip.code, slip.message, slip.edit.span, fix) for slip in firsts]
    return found
