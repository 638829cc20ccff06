"""Says what is wrong with a statement that does not parse, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ashdsl.diagnostics import EXCERPT_WIDTH, Diagnostic, nearest
from ashdsl.syntax.forms import FORMS, TOP_LEVEL_WORDS
from ashdsl.syntax.fractions import fraction_fix
from ashdsl.syntax.grammar import Stack, grammar
from ashdsl.syntax.mending import ROW_OF_COMMAS, Edit, mended_line, shorten
from ashdsl.syntax.misforms import Line, misform
from ashdsl.syntax.tokens import END, NUMBER, RESERVED, STRING, WORD, Token
from ashdsl.wording.phrases import joined, phrase, series

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
OPERATORS = frozenset((*COMPARISONS, "+", "-", "*", "/", "%", "and", "or", "is"))
# What can follow any value, and so says nothing about what is missing.
AFTER_A_VALUE = OPERATORS | {"not", "in", ".", "(", "["}
NEARBY = 12

# Signs and words from other languages: what was typed, what was meant, and why.
SWAPS = (
    ("= = =", "==", phrase("To compare, write `==`.")),
    ("== =", "==", phrase("To compare, write `==`.")),
    ("!= =", "!=", phrase("`!==` is written `!=`.")),
    ("< >", "!=", phrase("`<>` is written `!=`.")),
    ("= >", "->", phrase("An arrow is written `->`.")),
    ("= >", ">=", phrase("`=>` is written `>=`.")),
    ("= <", "<=", phrase("`=<` is written `<=`.")),
    ("+ +", "+= 1", phrase("There is no `++`.")),
    ("- -", "-= 1", phrase("There is no `--`.")),
    (": =", "=", phrase("A value is given with `=`.")),
    (".. .", "..", phrase("A range has two dots, and includes both its ends.")),
    ("=", "==", phrase("`=` gives a value. To compare, write `==`.")),
    ("==", "=", phrase("`==` compares. To give a value, write `=`.")),
    (":", "=", phrase("A value is given with `=`, not `:`.")),
    (",", ";", ROW_OF_COMMAS),
    (",", "", phrase("This `,` is not needed.")),
    ("elif", "else if", phrase("`elif` is written `else if`.")),
    ("elseif", "else if", phrase("`elseif` is written `else if`.")),
    ("elsif", "else if", phrase("`elsif` is written `else if`.")),
    ("then", "", phrase("Before a block, `if` takes no `then`.")),
    ("if", "when", phrase("A condition here is written with `when`.")),
    ("if", "where", phrase("A filter is written with `where`.")),
    ("when", "where", phrase("A filter is written with `where`.")),
    ("where", "when", phrase("A condition here is written with `when`.")),
    ("to", "..", phrase("A range is written `A..B`.")),
    ("var", "let", phrase("A local is declared with `let`.")),
    ("const", "let", phrase("A local is declared with `let`.")),
    ("let", "", phrase("A field is declared without `let`.")),
    ("var", "", phrase("Only the fields of a kind take `var`.")),
    ("def", "rule", phrase("A function is declared with `rule`.")),
    ("function", "rule", phrase("A function is declared with `rule`.")),
    ("import", "use", phrase("Another file is included with `use`.")),
    ("include", "use", phrase("Another file is included with `use`.")),
)
OMISSIONS = ("( )", ";", "=", ",", "->", "when", "then", "in", "of", "to", "on", "else")


class Repair(NamedTuple):
    """`tokens[start:stop]` was meant to be `replacement`."""

    start: int
    stop: int
    replacement: list[Token]
    diagnostic: Diagnostic


class Mistake:
    """The parser stopped at `tokens[index]`, in a statement that began at `first` with `stack`."""

    def __init__(self, tokens: list[Token], first: int, index: int, stack: Stack) -> None:
        self.tokens, self.first, self.index = tokens, first, index
        self.token = tokens[index]
        self.previous = tokens[max(first, index - 1)]
        self.stacks: dict[int, list[Stack]] = {}
        """Before each token of the statement that is near its start or near the mistake."""
        stacks, depth = [stack], 0
        for place in range(first, index + 1):
            token = tokens[place]
            depth -= token.kind == "}"
            # Any block may be empty, and the errors inside one are not this statement's.
            if depth <= 0:
                if place < first + 3 or place > index - NEARBY:
                    self.stacks[place] = stacks
                stacks = grammar().advance(stacks, token)
            depth += token.kind == "{"
        self.expected = grammar().expected(self.stacks.get(index, []))
        self.recognised = misform(Line(tokens, first, index, stack)) or self._recognised()

    def repair(self) -> Repair | None:
        """One small edit that lets the statement be read to its end."""
        if self.recognised:
            return None
        return next((repair for repair in self._repairs() if self._works(repair)), None)

    def _works(self, repair: Repair) -> bool:
        stacks = self.stacks[repair.start]
        for token in repair.replacement:
            stacks = grammar().advance(stacks, token)
        for place in range(repair.stop, len(self.tokens)):
            token = self.tokens[place]
            if token.kind == "," and repair.stop > repair.start and self.tokens[repair.start].kind == ",":
                break  # The next of a row of commas, which will be mended in its turn.
            stacks = grammar().advance(stacks, token)
            if not stacks or (place >= self.index and token.kind in (END, "{")):
                break
        return bool(stacks)

    def _repairs(self) -> Iterator[Repair]:
        places = sorted(self.stacks, reverse=True)
        for typed, meant, message in SWAPS:
            words = typed.split()
            for place in places:
                stop = place + len(words)
                is_near = stop >= self.index - 1 or typed.isalpha()
                if meant == ";" and self.first == 0:
                    continue
                if is_near and [token.text for token in self.tokens[place:stop]] == words:
                    yield self._replacing(place, stop, meant, message)
        for place in reversed(places):
            token = self.tokens[place]
            if token.kind == WORD and not (place == self.first and token.text in FORMS):
                words = sorted(word for word in grammar().expected(self.stacks[place]) if word.isalpha())
                if token.text not in words and (word := nearest_keyword(token.text, words)):
                    yield misspelling(self.tokens, place, word)
        if self._misplaced():
            return
        if STRING in self.expected and self.token.kind == WORD:
            fix = mended_line([Edit(self.token.span, f'"{self.token.text}"')])
            unquoted = self._error("SYNTAX", phrase("A text goes between double quotes."), fix)
            yield Repair(self.index, self.index + 1, [self.token.replaced(STRING, '""')], unquoted)
        if self.token.kind != END and self.index in self.stacks:
            # A keyword could be made a name that is given a value, but is seldom meant as one.
            is_keyword = self.index == self.first + 1 and self.previous.text in (
                "break",
                "continue",
                "choose",
            )
            for missing in () if is_keyword else OMISSIONS:
                yield self._inserting(missing, self.index)
        elif "->" in self.expected and self.index - 1 > self.first and self.index - 1 in self.stacks:
            yield self._inserting("->", self.index - 1)

    def _replacing(self, start: int, stop: int, meant: str, message: str) -> Repair:
        old = self.tokens[start]
        if meant == ";":
            fix = mended_line([*self._row_of_commas(start)])
            parted = Diagnostic(
                "SYNTAX",
                phrase("{message}, not by `{text}`.", message=message, text=old.span.text),
                old.span,
                fix,
            )
            return Repair(start, stop, _tokens(meant, old), parted)
        span = old.span.to(self.tokens[stop - 1].span)
        if meant[:1] in ("=", "+", "-") and old.source.text[old.start - 1 : old.start] != " ":
            meant = f" {meant}"
        if meant.strip() == "=" and not old.source.text[span.end : span.end + 1].isspace():
            meant += " "
        edited = span if meant or not old.text.isalpha() else span._replace(end=self.tokens[stop].start)
        diagnostic = Diagnostic("SYNTAX", message, span, mended_line([Edit(edited, meant)]))
        return Repair(start, stop, _tokens(meant, old), diagnostic)

    def _row_of_commas(self, start: int) -> Iterator[Edit]:
        """Mends this comma, and the others on its line that part the same block's items."""
        depth, line = 0, self.tokens[start].span.line
        for place in range(start, min(len(self.tokens), start + EXCERPT_WIDTH)):
            token = self.tokens[place]
            depth += (token.kind in ("(", "[", "{")) - (token.kind in (")", "]", "}"))
            if depth < 0 or token.span.line != line:
                return
            if token.kind == "," and not depth:
                is_spaced = token.source.text[token.end : token.end + 1].isspace()
                yield Edit(token.span, ";" if is_spaced else "; ")

    def _inserting(self, missing: str, place: int) -> Repair:
        token, gap = self.tokens[place], self.tokens[place - 1].followed_by(END)
        text = "()" if missing == "( )" else missing
        message = phrase("`{text}` is missing before {token}.", text=text, token=describe(token))
        fix = mended_line([Edit(gap.span, text if text in ("()", ";", ",") else f" {text}")])
        return Repair(place, place, _tokens(missing, gap), Diagnostic("SYNTAX", message, token.span, fix))

    def _error(self, code: str, message: str, fix: str) -> Diagnostic:
        return Diagnostic(code, message, self.token.span, fix)

    def diagnostic(self) -> Diagnostic:
        return self.recognised or self._reserved() or self._misplaced() or self._unexpected()

    def _recognised(self) -> Diagnostic | None:
        """Mistakes that a small edit might make parse, but would not mend."""
        token, previous, tokens, index = self.token, self.previous, self.tokens, self.index
        if previous.kind == "%" and index >= 2 and (number := tokens[index - 2]).kind == NUMBER:
            message = phrase(
                "`{number}%` is a percentage, and `%` here means the remainder of a division.",
                number=number.text,
            )
            place = number.span.to(previous.span)
            fix = fraction_fix(place, number.text, "", is_percent=True)
            return Diagnostic("FRACTION", message, place, fix)
        head = tokens[self.first]
        if head.text == "choice" and token.kind == "->" and "goto" not in self._starters():
            fix = phrase("Remove the arrow: the code goes on after the `choose`.")
            return self._error("SYNTAX", phrase("A question's choice leads to no scene."), fix)
        if head.text in ("scene", "ending", "beat") and index == self.first + 2 and token.kind == STRING:
            fix = phrase("Remove it: reports show the name, which can be in any script.")
            if head.text != "beat":
                shown = f"{head.text} {shorten(previous.text)} {{ say {shorten(token.text)} }}"
                fix = phrase(
                    "To show it to the player, say it: `{shown}`. Reports show the name.", shown=shown
                )
            return self._error("SYNTAX", phrase("`{head}` takes a name, but no title.", head=head.text), fix)
        if token.kind in COMPARISONS and "and" in self.expected and (middle := self._compared()):
            fix = mended_line([Edit(token.span, f"and {middle} {token.kind}")])
            if (truth := tokens[index + 1].kind) in ("true", "false"):
                fix = phrase(
                    "To compare its result, put the first in brackets: `(…) {kind} {truth}`.",
                    kind=token.kind,
                    truth=truth,
                )
            return self._error(
                "CHAINED_COMPARISON", phrase("Comparisons do not chain. Join them with `and`."), fix
            )
        if token.kind in ("if", "not", "copy") and previous.kind in OPERATORS - {"is"}:
            message = phrase(
                "After `{previous}`, a value that starts with `{kind}` needs brackets.",
                previous=previous.text,
                kind=token.kind,
            )
            return self._error(
                "SYNTAX",
                message,
                phrase(
                    "Put it in brackets: `{previous} ({kind} …)`.", previous=previous.text, kind=token.kind
                ),
            )
        if token.kind in ("/", "%") and "+=" in self.expected and tokens[index + 1].kind == "=":
            target = shorten(tokens[self.first].span.to(previous.span).text)
            fix = phrase("Write `{target} = {target} {kind} …`.", target=target, kind=token.kind)
            return self._error("SYNTAX", phrase("There is no `{kind}=`.", kind=token.kind), fix)
        if token.kind == ".." and {"where", ":", ")"} <= self.expected:
            fix = phrase(
                "To go through numbers, write a rule with `for i in A..B { … }`. For dice, `roll(A, B)`."
            )
            return self._error("SYNTAX", phrase("A function or a query cannot take a range."), fix)
        if head.text in ("command", "choice", "once") and token.kind == ":" and self.expected == {"in"}:
            name = shorten(previous.text)
            fix = phrase("Write `{name} in A..B` for a number, or `{name} in ZONE` for a piece.", name=name)
            return self._error(
                "SYNTAX", phrase("A player's argument takes a range or a zone, not a type."), fix
            )
        if token.kind == "[" and NUMBER in self.expected:
            fix = phrase("Choose one of several values with `nth(i, a, b, …)`, or keep pieces in a zone.")
            fix += phrase(" For values that change, declare an array: `state { NAME[3] = 0 }`.")
            if previous.kind == "in":
                fix = phrase(
                    "Write `A..B` or a zone. For uneven numbers, use `i in 0..2` and `nth(i, a, b, c)`."
                )
            return self._error("SYNTAX", phrase("There are no lists, except as the axis of a sweep."), fix)
        if token.kind == "else" and "if" in self.expected and index == self.first:
            fix = phrase("Put it just after the `}` that closes the `if`.")
            return self._error("SYNTAX", phrase("This `else` has no `if` before it."), fix)
        if token.kind == "," and previous.kind == NUMBER and tokens[index + 1].kind == NUMBER:
            following = tokens[index + 1]
            if len(following.text) == 3 and following.start == token.end:
                fix = mended_line([Edit(token.span, "")])
                return self._error("BAD_NUMBER", phrase("A number is written without `,`."), fix)
        return None

    def _starters(self) -> set[str]:
        """What a line can start with here."""
        return grammar().expected(self.stacks[self.first])

    def _compared(self) -> str | None:
        """The text between the comparison before this one and the mistake."""
        for place in range(self.index - 2, max(self.first, self.index - NEARBY) - 1, -1):
            if self.tokens[place].kind in COMPARISONS:
                return self.tokens[place + 1].span.to(self.previous.span).text
        return None

    def _misplaced(self) -> Diagnostic | None:
        head = self.tokens[self.first]
        if self.index > self.first + 1 and self.token.kind == END:
            return None
        goes_on = head.text in ("by", "order") and self.index == self.first + 1
        if goes_on or (self.index == self.first and head.kind in OPERATORS | {"then", "where", "when", "."}):
            fix = phrase("Join it to the line above. To break a long value, put it in `( )`.")
            return Diagnostic(
                "SYNTAX", phrase("A line cannot start with `{head}`.", head=head.text), head.span, fix
            )
        following = self.tokens[self.first + 1].kind if head.kind != END else END
        is_at_top = self.first == 0
        is_setting = head.text == "playing" and (is_at_top or self.index == self.first)
        if head.text in FORMS and (is_setting or following not in ("=", ":", ".")):
            if head.text not in self._starters():
                return misplaced(head)
        elif is_at_top and head.kind == WORD and following in ("=", ".", "(", "+=", "-="):
            fix = phrase("Declare a number in `params { … }` or `state { … }`, change a tunable with `set`, ")
            fix += phrase("or run a statement in `setup { … }`.")
            return Diagnostic(
                "MISPLACED", phrase("This cannot stand alone at the top level."), head.span, fix
            )
        return None

    def _reserved(self) -> Diagnostic | None:
        for place in (self.index, self.index - 1):
            token = self.tokens[place]
            is_unfinished = token.kind in FORMS.keys() | {"not", "every"} and self.token.kind == END
            if token.kind in RESERVED and place in self.stacks and not is_unfinished:
                as_name = Repair(place, place + 1, [token.replaced(WORD, "x")], self._error("", "", ""))
                if self._works(as_name):
                    message = phrase(
                        "`{token}` is a reserved word, so it cannot be a name.", token=token.text
                    )
                    fix = phrase("Choose another name, such as `{token}_`.", token=token.text)
                    return Diagnostic("RESERVED_WORD", message, token.span, fix)
        return None

    def _unexpected(self) -> Diagnostic:
        head, expected = self.tokens[self.first], self.expected
        form = FORMS.get(head.text) if head.text in self._starters() else None
        fix = phrase("It is written `{usage}`.", usage=form.usage) if form else ""
        if any(token.text == "choose" for token in self.tokens[self.first + 1 : self.index]):
            fix = phrase('It is written `choose NAME(c in ZONE) ["Label"] [by SEAT] [or NAME ["Label"]]`.')
        if self.index == self.first:
            words = joined(", ", *(f"`{word}`" for word in FORMS if word in expected))
            fix = phrase("Start it with {words}", words=words) if words else phrase("Start it with a name")
            fix += phrase(", or with a name.") if words and WORD in expected else "."
            return self._error(
                "SYNTAX", phrase("A line here cannot start with {token}.", token=describe(self.token)), fix
            )
        if not form and self.index == self.first + 1 and head.kind == WORD and "=" in expected:
            fix = phrase("To give it a value, write `{head} = VALUE`.", head=shorten(head.text))
            fix += (
                phrase(" To call it, write `{head}()`.", head=shorten(head.text)) if "(" in expected else ""
            )
        elif not form and self.first == 0:
            fix = phrase(
                'A design is written `KIND NAME "Title" { stat = VALUE }`. A comment starts with `#`.'
            )
        if self.token.kind == END and NUMBER in expected and self.previous.kind in OPERATORS:
            fix = phrase("Add the value. To go on over several lines, put the whole value in `( )`.")
        if self.token.kind == END and "else" in expected and END not in expected and head.kind != "require":
            fix = phrase("As a value, `if` needs both sides: `if TEST then A else B`.")
        if expected == {END} and self.token.kind == WORD:
            fix = phrase(
                "Start a new line before {token}. A comment starts with `#`.", token=describe(self.token)
            )
        if form and self.index == self.first + 1:
            # A keyword could also have been a name, but is seldom meant as one.
            as_keyword = grammar().after(self.stacks[self.first][0], grammar().terminals[head.text])
            expected = grammar().expected([as_keyword]) if as_keyword else expected
        wanted = _wanted(expected)
        if self.token.kind == END:
            message = phrase(
                "After {previous} there should be {wanted}.", previous=describe(self.previous), wanted=wanted
            )
            return Diagnostic(
                "SYNTAX", message, self.previous.span, fix or phrase("Add {wanted}.", wanted=wanted)
            )
        message = phrase(
            "After {previous} there should be {wanted}, not {token}.",
            previous=describe(self.previous),
            wanted=wanted,
            token=describe(self.token),
        )
        return self._error("SYNTAX", message, fix or phrase("Delete it, or add what is missing before it."))


def misplaced(head: Token) -> Diagnostic:
    fix = phrase("Move it: it belongs {home}.", home=FORMS[head.text].home)
    return Diagnostic("MISPLACED", phrase("`{head}` cannot stand here.", head=head.text), head.span, fix)


def nearest_keyword(typed: str, keywords: list[str]) -> str | None:
    if len(typed) > 20:
        return None
    # Two swapped letters leave too little in common in a short word.
    swapped = (word for word in keywords if sorted(word) == sorted(typed.lower()))
    return next(swapped, None) or nearest(typed, keywords)


def misspelling(tokens: list[Token], place: int, word: str) -> Repair:
    token = tokens[place]
    message = phrase("`{token}` is not a keyword. Did you mean `{word}`?", token=token.text, word=word)
    diagnostic = Diagnostic("UNKNOWN_KEYWORD", message, token.span, mended_line([Edit(token.span, word)]))
    return Repair(place, place + 1, _tokens(word, token), diagnostic)


def misspelt_declaration(tokens: list[Token]) -> Repair | None:
    """`stroy x { … }` parses as a design until something in its block gives it away."""
    head = tokens[0]
    if head.kind != WORD or head.text in TOP_LEVEL_WORDS:
        return None
    word = nearest_keyword(head.text, sorted(TOP_LEVEL_WORDS))
    return misspelling(tokens, 0, word) if word else None


def overdressed_block(tokens: list[Token]) -> Repair | None:
    """`amend table { … }` and `help pig { … }`, which parse as designs."""
    if len(tokens) < 3 or tokens[2].kind != "{":
        return None
    is_amended = tokens[0].text == "amend"
    word = tokens[is_amended].text
    if word not in ("table", "help"):
        return None
    message = phrase("`{word}` takes no name.", word=word)
    if is_amended:
        message = phrase(
            "`{word}` is not amended. A second one adds to the first, and overrides a rule set's.", word=word
        )
    fix = mended_line([Edit(tokens[0].span.to(tokens[1].span), word)])
    return Repair(0, 2, [tokens[is_amended]], Diagnostic("SYNTAX", message, tokens[not is_amended].span, fix))


def _tokens(text: str, place: Token) -> list[Token]:
    def kind(word: str) -> str:
        if word.isalpha():
            return word if word in RESERVED else WORD
        return NUMBER if word.isdigit() else END if word == ";" else word

    return [place.replaced(kind(word), word) for word in text.split()]


def describe(token: Token) -> str:
    typed = shorten(token.text or token.kind)
    return (
        phrase("a text")
        if token.kind == STRING
        else phrase("the end of the line")
        if token.kind == END
        else f"`{typed}`"
    )


def _wanted(expected: set[str]) -> str:
    if NUMBER in expected:
        return phrase("a value")
    if "." in expected and expected - AFTER_A_VALUE:
        expected = expected - AFTER_A_VALUE
    if "+=" in expected:
        return phrase("`=`, `+=`, `-=` or `*=`")
    kinds = {
        WORD: phrase("a name"),
        STRING: phrase("a text in double quotes"),
        END: phrase("the end of the line"),
    }
    wanted = [f"`{text}`" for text in sorted(expected) if text not in kinds]
    wanted += [words for kind, words in kinds.items() if kind in expected]
    return series(wanted) or phrase("something else")
