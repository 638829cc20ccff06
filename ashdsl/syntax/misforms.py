"""Lines that are written in a form the language does not have, and the form that it has instead."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import Diagnostic, Source, Span
from ashdsl.syntax.forms import AREAS, PARTS, SHAPES
from ashdsl.syntax.grammar import Stack, grammar
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.mending import Edit, mended_line
from ashdsl.syntax.nesting import mark_statements
from ashdsl.syntax.tokens import END, NUMBER, STRING, Token
from ashdsl.wording.phrases import phrase

_LONGEST: Final = 300
_INSIDE: Final = r"(?>(?:[^()]++|\((?>(?:[^()]++|\((?>(?:[^()]++|\([^()]*+\))*)\))*)\))*)"
_PARTS: Final = {
    "<text>": r'"_*+"',
    "<args>": rf"\({_INSIDE}\)",
    "<inside>": _INSIDE,
    "<seat>": rf"(?:every +)?(?:\w++|\({_INSIDE}\))(?>(?:\.\w++|\({_INSIDE}\)|\[[^]]*+\])*)",
    "<timing>": r"(?:before|after|instead +of)\b",
    "<sizes>": r"\[[^]]*+\]",
    "<term>": r'(?:\w++|"_*+")',
    "<unquoted>": r'[^" ][^"]*+',
    "<area>": rf"(?:{'|'.join(AREAS)})\b",
    "<shape>": rf"(?:{'|'.join(SHAPES)})\b",
    "<part>": rf"(?:{'|'.join(PARTS)})\b",
}
_SHORT: Final = (
    r"\bchoose(?: *<text>)? +\w+ *<args>(?: *<text>)?(?: *by +<seat>)?(?: *or +\w++(?: *<text>)?)?"
)
_TRAIT: Final = r"(?P<trait>(?: *\b(?:live|hidden|facedown)\b)+)"


class Line:
    """The first line of the statement at `tokens[first]`, in which `tokens[index]` does not fit."""

    def __init__(self, tokens: Sequence[Token], first: int, index: int, stack: Stack) -> None:
        self.stack, self.source, self.start = stack, tokens[first].source, tokens[first].start
        self.starters = grammar().expected([stack])
        self.is_in_state = _holder(tokens, first) == "state"
        self.declaration = tokens[0].text if first and tokens[1].kind == "{" else ""
        """The word of the nameless top-level block that it stands in."""
        self.outline = ""
        """Its text, place for place: with plain signs, and with texts and blocks blanked out."""
        depth, stop = 0, self.start + len(self.source.text[self.start : self.start + _LONGEST].split("\n")[0])
        for token in tokens[first : first + _LONGEST]:
            depth -= token.kind == "}"
            if token.end > stop or depth < 0 or (token.kind == END and not depth):
                break
            if not depth and (width := token.end - token.start):
                plain = f'"{"_" * (width - 2)}"' if token.kind == STRING else token.text[:width].ljust(width)
                self.outline = self.outline.ljust(token.start - self.start) + plain
            depth += token.kind == "{"
        self.stopped_at = len(self.outline) if tokens[index].kind == END else tokens[index].start - self.start

    def span(self, match: re.Match[str], group: str | int = 0) -> Span:
        start, end = match.span(group)
        return Span(self.source, self.start + start, self.start + end)

    def can_be(self, outline: str) -> bool:
        stacks = [self.stack]
        for token in mark_statements(lex(Span(Source("", outline), 0, len(outline))).tokens):
            stacks = grammar().advance(stacks, token)
        return bool(stacks)

    def has_rule(self, name: str) -> bool:
        return bool(re.search(rf"\brule +{re.escape(name)} *[(（]", self.source.text))


def _holder(tokens: Sequence[Token], first: int) -> str:
    """The word before the `{` that the statement stands in."""
    depth = 0
    for place in range(first - 1, 0, -1):
        depth += (tokens[place].kind == "}") - (tokens[place].kind == "{")
        if depth < 0:
            return tokens[place - 1].text
    return ""


class Misform(NamedTuple):
    pattern: str
    """Over a line's outline. A group called `at` is what the error points to."""
    message: str
    rewritten: str = ""
    """What takes the place of the match, with `\\g<group>` for its parts. The line must then parse."""
    advice: str = ""
    """The fix, where the line cannot be written out. It may show a part, as `{group}`."""
    applies: Callable[[Line, re.Match[str]], bool] = lambda line, match: True
    values: Mapping[str, object] = {}
    """More for the advice to show."""


def _beside(word: str) -> Callable[[Line, re.Match[str]], bool]:
    """Only where a line could start with that word."""
    return lambda line, match: word in line.starters


def _in_question(line: Line, match: re.Match[str]) -> bool:
    return "choice" in line.starters and "goto" not in line.starters


def _declares_array(line: Line, match: re.Match[str]) -> bool:
    return line.is_in_state or line.outline.startswith("let ")


def _reacts(line: Line, match: re.Match[str]) -> bool:
    number = line.span(match).line
    above = line.source.line_text(number - 1) if number > 1 else ""
    if match["at"] == "when" and re.match(r" *(before|after|instead|command|choice) [^{]*$", above):
        return False  # The test of the line above.
    return match["at"] != "on" or "when" in match["rest"].split() or line.has_rule(match["rule"])


_WHOLE_VALUE: Final = phrase("`choose` can only be the whole value of a `let`, an assignment or a `return`.")
_SHORT_ORDER: Final = phrase("The label comes first, then `by`, and then `or`.")
_ARRAY_TYPE: Final = phrase("An array's size follows its name, not its type.")

_QUESTIONS: Final = (
    Misform(
        r"\b(?P<at>choose) +(?P<choice>\w+ *\(\w+ +in\b(?>(?:[^(),]|<args>)*),<inside>\)(?: *<text>)?)",
        phrase("This form of `choose` gives one answer, so it takes one argument."),
        advice=phrase(
            "Ask for each in turn, or use both in a block: `choose {{ choice {choice} {{ … }} }}`."
        ),
    ),
    Misform(
        r"^(?P<at>choose) +(?P<choice>\w+ *<args>(?: *<text>)?)(?P<by> *by +<seat>|) *\{",
        phrase("A block belongs to a `choice`, inside the braces of the `choose`."),
        advice=phrase("Write `choose{by} {{ choice {choice} {{ … }} }}`."),
    ),
    Misform(
        rf"^(?P<at>{_SHORT})$",
        phrase("This `choose` gives an answer, and nothing keeps it."),
        r"let chosen = \g<at>",
    ),
    Misform(
        r"\b(?P<at>choose) +(?P<argument>\w+ +in +[^\"{]*[^\"{ ])",
        phrase("A `choose` needs a name for its answer, which scripts and policies use."),
        advice=phrase("Write `let chosen = choose NAME({argument})`."),
    ),
    Misform(r"\b(?P<by>by +<seat>) *(?P<at><text>)", phrase("The text comes before `by`."), r"\g<at> \g<by>"),
    Misform(r"\b(?P<or>or +\w++(?: *<text>)?) *(?P<at>by +<seat>)", _SHORT_ORDER, r"\g<at> \g<or>"),
    Misform(
        r"\b(?P<head>choose +\w+ *\(<inside>)\)(?P<label> *<text>|) *(?P<at>where|when|if)\b"
        r"(?P<test>.+?)(?= *<text>| +by\b|$)",
        phrase("The test of an option goes inside the brackets, after `where`."),
        r"\g<head> where\g<test>)\g<label>",
    ),
    Misform(
        r"\bby +(?P<at>if\b.*?\belse +<seat>)(?= *\{| +or\b|$)",
        phrase("After `by`, a value that starts with `if` needs brackets."),
        r"by (\g<at>)",
    ),
    Misform(
        r"\bchoose\b.*\bby +(?P<at><seat> *(?:[-+,]|and\b|or\b(?=.*\{)))",
        phrase("`by` takes one seat, or `every seat`."),
        advice=phrase("Name one, as in `by next(SEAT)`, or ask them all at once: `by every seat`."),
    ),
    Misform(
        r"(?P<head>\bchoose\b.*\bor +)(?P<at>none)\b",
        phrase("The option after `or` gives `none`, but needs a name of its own."),
        r"\g<head>skip",
    ),
    Misform(
        r"(?:=|\breturn) *(?P<at>choose)(?: *<text>)?(?: *by +<seat>)? *\{",
        phrase("A `choose` with a block of choices gives no value."),
        advice=phrase(
            "Declare the local first, and assign it in each choice: `choice NAME {{ LOCAL = VALUE }}`."
        ),
    ),
    Misform(
        # What a loop tests, or what follows `and`, `or` or `then`, is not computed just once.
        rf"^(?!while\b)(?P<head>(?:(?!\b(?:and|or|then|else|where)\b)[^{{])+?)(?P<at>{_SHORT})(?P<rest>.*)",
        _WHOLE_VALUE,
        r"let chosen = \g<at>; \g<head>chosen\g<rest>",
    ),
    Misform(
        rf"(?:[^= ] *|[=!<>]= *|^(?!let\b)\w+ *= *)(?<!return )(?P<at>{_SHORT})",
        _WHOLE_VALUE,
        advice=phrase("Ask in a statement of its own, `let chosen = {at}`, and use the answer here."),
        applies=lambda line, match: "let" not in line.starters or not re.match(r"[\w.]+ *= *ch", match[0]),
    ),
    Misform(
        r"^(?P<at>once) +choice\b",
        phrase("Only a scene's choice can be `once`."),
        advice=phrase(
            "Leave out `once`. To offer it one time, set a field in its block, and test that with `when`."
        ),
        applies=_in_question,
    ),
    Misform(
        r"^(?:choice *)?(?P<at><text>)",
        phrase("A choice starts with `choice` and a name, which scripts and policies use."),
        advice=phrase("Write `choice NAME {at}`."),
        applies=lambda line, match: match[0].startswith("choice") or _in_question(line, match),
    ),
    Misform(
        r"^(?P<head>choice\b.*?)(?P<when>when\b.*?) *(?P<at><text>)",
        phrase("A choice's label comes before its `when`."),
        r"\g<head>\g<at> \g<when>",
    ),
    Misform(
        r"^(?:command +)?(?!say\b|choice\b)(?P<at>\w+)",
        phrase("Each option of a `choose` starts with `choice`."),
        r"choice \g<at>",
        applies=_in_question,
    ),
    Misform(
        r"^(?!choice\b|once\b)(?P<at>\w+)",
        phrase("Only choices stand directly in a `choose`."),
        advice=phrase("Move this line above the `choose`, or into the block of a `choice`."),
        applies=_in_question,
    ),
)

_REACTIONS: Final = (
    Misform(
        r"^instead +(?!of\b)(?P<at>\w+)", phrase("`of` is missing after `instead`."), r"instead of \g<at>"
    ),
    Misform(
        r"^(?P<at>on|when) +(?P<rest><timing> *\w)",
        phrase("A reaction needs no word before it."),
        r"\g<rest>",
    ),
    Misform(
        r"^(?P<at>on|when|whenever) +(?P<rule>\w+)(?P<rest>.*\{)",
        phrase("A reaction to a rule starts with `before`, `instead of` or `after`."),
        r"after \g<rule>\g<rest>",
        applies=_reacts,
    ),
    Misform(
        r"^on +(?P<rule>\w+) *(?P<at>\( *(?P<first>\w+)[\w, ]*\))",
        phrase("A hook's arguments need their types."),
        advice=phrase("Write each as `{first}: TYPE`. To react to a rule, write `after {rule}{at}`."),
        applies=_beside("on"),
    ),
    Misform(
        r"^(?P<head><timing> *\w+ *(?:<args> *)?)(?P<at>order\b.*?) +(?P<when>when\b.*?) *\{",
        phrase("`when` comes before `order`."),
        r"\g<head>\g<when> \g<at> {",
    ),
    Misform(
        r"^(?P<head><timing> *\w+ *(?:<args>)?) *(?P<at>-> *(?:zone +of +)?\w+)",
        phrase("A reaction takes the type of its result from the rule."),
        r"\g<head>",
    ),
    Misform(
        r"^<timing> *\w+ *(?:<args> *)?(?P<at>,|or\b|and\b)",
        phrase("A reaction names one rule."),
        advice=phrase("Write a reaction for each. What they share can go in a rule."),
    ),
)

_GAMES: Final = (
    Misform(
        r"^(?P<at>score) *(?:=|\( *\w+ *\) *(?:-> *\w+ *)?\{)",
        phrase("A game's `score` takes a seat, and is one value."),
        advice=phrase(
            "Write `score(s) = …`, where `s` is the seat. For a field, write `state {{ score = … }}`."
        ),
        applies=_beside("flow"),
    ),
    Misform(
        r"^(?P<at>score) *=",
        phrase("This cannot stand alone at the top level."),
        advice=phrase(
            "To rank seats, write `score(s) = …` in the game. For a field, write `state {{ score = … }}`."
        ),
        applies=_beside("use"),
    ),
    Misform(
        r"^(?P<head>score *\( *\w+) *(?P<at>: *\w+)",
        phrase("The seat of a `score` takes no type."),
        r"\g<head>",
    ),
    Misform(
        r"^flow *(?P<at>\w+ *(?:\( *\))?|\( *\)) *\{",
        phrase("A `flow` has no name and no arguments."),
        "flow {",
    ),
    Misform(
        r"^(?P<at>draw|tie) +(?P<when>when\b.*)",
        phrase("A game is drawn where the best seats have the same `score`."),
        advice=phrase("Write `end {when}`, and `score(s) = …` in place of `win` and `lose`."),
        applies=_beside("flow"),
    ),
    Misform(
        r"^(?P<at>end)(?: +(?:if|when|for|while)\b.*)?$",
        phrase("`end` is no statement, and a block ends with its `}` alone."),
        advice=phrase(
            "Delete it. To end a fight, write `end when TEST` in the game, or `return` in its `flow`."
        ),
        applies=_beside("let"),
    ),
    Misform(
        rf"^{_TRAIT} +(?P<zone>zone\b.*)",
        phrase("That word comes after the zone's kind."),
        r"\g<zone> \g<trait>",
    ),
    Misform(
        rf"^zone +{_TRAIT} +(?P<zone>\w+.* of .*)",
        phrase("That word comes after the zone's kind."),
        r"zone \g<zone> \g<trait>",
    ),
    Misform(
        rf"{_TRAIT}(?P<kind> +of .*)", phrase("That word comes after the zone's kind."), r"\g<kind>\g<trait>"
    ),
    Misform(
        r"\b(?P<at>bottom +of) +(?P<zone>\w)",
        phrase("A piece goes to the bottom unless `top of` or `at` says otherwise."),
        r"\g<zone>",
    ),
)

_ARRAYS: Final = (
    Misform(r"(?P<at>\] *\[)", phrase("Two sizes share one pair of brackets."), ", "),
    Misform(
        r"(?P<kind> +of +\w+) *(?P<at><sizes>)",
        phrase("An array's size follows its name."),
        r"\g<at>\g<kind>",
    ),
    Misform(r" *: *int *(?P<at><sizes>)$", _ARRAY_TYPE, r"\g<at> = 0", applies=_declares_array),
    Misform(r" *: *bool *(?P<at><sizes>)$", _ARRAY_TYPE, r"\g<at> = false", applies=_declares_array),
    Misform(r"(?P<type> *: *\w+) *(?P<at><sizes>)", _ARRAY_TYPE, r"\g<at>\g<type>", applies=_declares_array),
    Misform(
        r"(?P<name>\w+) *: *(?P<type>\w+) *(?P<at><sizes>)",
        phrase("An array is not a type, and cannot be passed or given back."),
        advice=phrase(
            "Declare it as a field, which every rule can use: `state {{ {name}{at}: {type} = … }}`."
        ),
    ),
    Misform(
        r"^(?P<at>(?:let +)?\w+ *<sizes>(?: *: *\w+)?)$",
        phrase("An array needs a first value, which each element gets."),
        advice=phrase("Write `{at} = VALUE`."),
        applies=_declares_array,
    ),
)

_SECRETS: Final = (
    Misform(
        r"^(?P<at>hidden|facedown) +(?P<field>\w+.*=.*)$",
        phrase("`hidden` stands after a field's first value."),
        r"\g<field> hidden",
        applies=lambda line, match: line.is_in_state,
    ),
    Misform(
        r"^(?P<field>\w.*=.*[\w)\]]) +(?P<at>facedown)$",
        phrase("Only a zone is `facedown`. Nobody sees a `hidden` field that belongs to no seat."),
        r"\g<field> hidden",
        applies=lambda line, match: line.is_in_state,
    ),
    Misform(
        r"^\w.*=.*[\w)\]] +(?P<at>hidden)(?: +as\b.*)?$",
        phrase("Only a field in `state` can be `hidden`."),
        advice=phrase("Remove the word. A piece's own fields are secret while it lies in a hidden zone."),
        applies=lambda line, match: not line.is_in_state,
    ),
    Misform(
        r"\bsay +(?P<speaker><term>) *(?P<at>:) *(?P<said><text>)",
        phrase("No colon follows a speaker."),
        r"say \g<speaker> \g<said>",
    ),
    Misform(
        r"^say +(?P<at>to +<seat>) +(?P<said>.+)$",
        phrase("Unless the line is one text in quotes, `to` and the seat come last."),
        r"say \g<said> \g<at>",
    ),
    Misform(
        r"^policy +(?P<name>\w+) *= *(?P<base>.*?\S) +(?P<at>without) +(?P<command>\w+(?: *<args>)?)",
        phrase("`without` follows the name of a policy."),
        advice=phrase("Declare `policy NAME = {base}`, and then `policy {name} = NAME without {command}`."),
        applies=lambda line, match: not match["base"].isidentifier(),
    ),
    Misform(
        r"^policy *(?:=|in *\[)(?:[^]]*,)? *(?P<at>(?:think|search) +[\w.]+|script *<text>)",
        phrase("Only the name of a policy can stand here."),
        advice=phrase("Declare `policy NAME = {at}` at the top level, and write its name here."),
    ),
    Misform(
        r"^(?P<key>players|policy) *= *(?P<at>\[(?P<names>[^]]*)\])",
        phrase("Policies are listed without brackets."),
        r"\g<key> = \g<names>",
    ),
    Misform(
        r"(?<==) *(?P<at>think|search) *$",
        phrase("It needs a number of playouts."),
        r" \g<at> 300",
        applies=lambda line, match: line.outline.startswith("policy"),
    ),
    Misform(
        r"(?<=\w) +(?P<goal>for +.+?) +(?P<at>like +\w+) *$",
        phrase("`like` comes before `for`."),
        r" \g<at> \g<goal>",
    ),
)

_IN_QUOTES: Final = phrase("A text goes between double quotes.")
_COLON: Final = phrase("A `:` stands between a word and its meaning.")
_OF_KIND: Final = phrase("What a piece shows goes in a block of its kind.")
_NO_SIGN: Final = phrase("Only the name of the stat follows.")

_HELP: Final = (
    Misform(r"^title *[=:]? *(?<!\w)(?P<at>(?![=:])<unquoted>)$", _IN_QUOTES, r'title = "\g<at>"'),
    Misform(r"^(?!title\b)(?P<term><term>) *(?P<at><text>)$", _COLON, r"\g<term>: \g<at>"),
    Misform(r"^(?P<term><text>) *(?P<at>=) *(?P<text><text>)$", _COLON, r"\g<term>: \g<text>"),
    Misform(r"^(?P<term><term>) *[:=] *(?P<at><unquoted>)$", _IN_QUOTES, r'\g<term>: "\g<at>"'),
    Misform(
        r"^(?P<term><term>) *(?P<at>:)$",
        phrase("A meaning stands on the line of its word."),
        advice=phrase('Write `{term}: "…"` on one line.'),
    ),
    Misform(
        r"^(?P<at>(?:\w+ *[.,] *)+(?P<name>\w+)) *: *<text>",
        phrase("A meaning is for one plain name."),
        advice=phrase('Write `{name}: "…"`, with a line for each name.'),
    ),
    Misform(r"(?P<text><text>) *(?P<at>\.)$", phrase("Nothing follows the closing quote."), r"\g<text>"),
    Misform(r"^(?P<at><unquoted>)$", _IN_QUOTES, r'"\g<at>"'),
)

_TABLE: Final = (
    Misform(
        r"^(?P<head>picture +<term>) *(?P<at>[=:]) *(?P<path><text>)$",
        phrase("The path follows the name, with no sign between."),
        r"\g<head> \g<path>",
    ),
    Misform(r"^(?P<head>picture +<term>) +(?P<at>\w[^\"]*+)$", _IN_QUOTES, r'\g<head> "\g<at>"'),
    Misform(
        r"^(?P<at>kind +\w+(?: +as +\w+)?)$", phrase("A `kind` has braces, even if empty."), r"\g<at> {}"
    ),
    Misform(
        r"^(?P<at><area>) *[:=]? *(?P<placed>(?!as\b)\w[^{]*)$",
        phrase("What lies in a place goes between braces."),
        r"\g<at> { \g<placed> }",
    ),
    Misform(r"^(?!picture\b)(?P<at><part>[^{]+)$", _OF_KIND, advice=phrase("Write `kind KIND {{ {at} }}`.")),
    Misform(
        r"^(?!(?:picture|kind)\b|<area>$)(?P<at>\w[^{]*)$",
        phrase("Each thing on the table lies in a place, such as `top` or `middle`."),
        r"middle { \g<at> }",
    ),
)

_AREA: Final = (
    Misform(
        r"^(?P<at><part>) *(?:=|\w).*",
        _OF_KIND,
        advice=phrase("Start that block with `kind`: `kind KIND {{ … }}`."),
        applies=lambda line, match: not re.search(r"\b(as|click)\b", line.outline),
    ),
    Misform(
        r"(?<=[\w\]]) *(?:[:=] *|(?<!\bas) )(?P<at><shape>)", phrase("A shape follows `as`."), r" as \g<at>"
    ),
    Misform(
        r"(?P<click>\bclick .*?) +(?P<at>as +\w+)$", phrase("`as` comes before `click`."), r"\g<at> \g<click>"
    ),
    Misform(r"\b(?P<at>on +click|onClick|onclick)\b *:? *", phrase("It is written `click`."), "click "),
    Misform(
        r'\b(?P<word>as|click) *"(?P<at>_+)"', phrase("This is a name, with no quotes."), r"\g<word> \g<at>"
    ),
    Misform(
        r"\bclick .*?(?P<name>\w+) *(?P<at><args>)",
        phrase("A click gives at most the last argument: a design, an enum member or a number."),
        advice=phrase("Give one, or write `{name}` alone."),
    ),
)

_LOOK: Final = (
    Misform(
        r"^picture *(?P<at><text>)$",
        phrase("Here `picture` names a text stat, which holds each design's path."),
        advice=phrase(
            "Write `picture STAT`. For one design, write `picture DESIGN {at}` outside these braces."
        ),
    ),
    Misform(r"^(?P<word><part>) *(?P<at>:) *(?P<name>\w+)$", _NO_SIGN, r"\g<word> \g<name>"),
    Misform(r"^(?P<word><part>) +(?P<at>self\.)(?P<name>\w+)$", _NO_SIGN, r"\g<word> \g<name>"),
    Misform(
        r"^(?P<name>\w+) +(?:as|at|in) +(?P<at><part>)$", phrase("The part comes first."), r"\g<at> \g<name>"
    ),
    Misform(
        r"^(?P<word>mark|hide) +(?P<first>\w+) *(?P<at>,) *(?P<next>\w+)(?: *, *\w+)*$",
        phrase("Each line names one stat."),
        advice=phrase("Repeat the word: `{word} {first}; {word} {next}`."),
    ),
    Misform(
        r'^(?P<word>(?:top|bottom)(?:Left|Right)|mark) *:? *(?<!\w)(?!\w+ *=(?!=))(?P<at>[\w"(].*)$',
        phrase("A value that is computed needs a name."),
        advice=phrase("Write `{word} NAME = {at}`."),
        applies=lambda line, match: not re.match(r"\w+ *[:,]", match["at"]),
    ),
)


def _forms(line: Line) -> Sequence[Misform]:
    if line.declaration == "help":
        return _HELP
    if line.declaration == "table":
        return _TABLE if "picture" in line.starters else _AREA if NUMBER in line.starters else _LOOK
    return (*_QUESTIONS, *_REACTIONS, *_GAMES, *_ARRAYS, *_SECRETS, *_made_for(line))


def misform(line: Line) -> Diagnostic | None:
    for form in _forms(line):
        pattern = re.sub(r"(?<![Pg])<\w+>", lambda part: _PARTS[part[0]], form.pattern)
        match = re.search(pattern, line.outline)
        if not match or not match.start() <= line.stopped_at <= match.end():
            continue
        if form.applies(line, match) and (fix := _fix(line, form, match)):
            at = next(name for name in ("at", "trait") if match.groupdict().get(name))
            return Diagnostic("SYNTAX", form.message, line.span(match, at), fix)
    return None


def _fix(line: Line, form: Misform, match: re.Match[str]) -> str | None:
    def filled(template: str) -> str:
        return re.sub(r"\\g<(\w+)>", lambda part: line.span(match, part[1]).text, template)

    if form.advice:
        texts = {name: line.span(match, name).text for name in match.groupdict()}
        shown = {
            name: text if len(text) <= 80 and text.isprintable() else "…" for name, text in texts.items()
        }
        return phrase(form.advice, **shown, **form.values)
    outline = line.outline[: match.start()] + match.expand(form.rewritten) + line.outline[match.end() :]
    return mended_line([Edit(line.span(match), filled(form.rewritten))]) if line.can_be(outline) else None


def _made_for(line: Line) -> Iterator[Misform]:
    """The forms whose fix depends on how many items the line has."""
    if typed := re.match(r"(?:before|after|instead +of) +\w+ *\(([^()]*:[^()]*)\)", line.outline):
        names = ", ".join(re.findall(r"(?:^|,) *(\w+)", typed[1]))
        message = phrase("A reaction only names the arguments. Their types are the rule's.")
        yield Misform(r"\((?P<at>[^()]*)\)(?: *-> *\w+)?", message, f"({names})")
    listed = re.fullmatch(r"(?:let +)?(\w+) *(\[[\w, ]*\])?[^=]*= *\[([-\w,. ]+)\]", line.outline)
    if listed and _declares_array(line, listed):
        values = [value.strip() for value in listed[3].strip(", ").split(",")]
        sizes, message = (
            listed[2] or f"[{len(values)}]",
            phrase("An array has a size, and one first value for all."),
        )
        pattern = r"(?P<name>(?:let +)?\w+) *(?:<sizes>)?(?P<type> *: *\w+|) *= *(?P<at>\[.*)"
        if len(set(values)) == 1:
            yield Misform(pattern, message, rf"\g<name>{sizes}\g<type> = {values[0]}")
        table = ", ".join(values if len(values) <= 12 else [*values[:3], "…"])
        advice = phrase(
            "Write `{name}{sizes} = {first}`, and then assign each element. If none ever "
            "changes, use `nth(i, {table})`."
        )
        yield Misform(
            pattern, message, advice=advice, values={"sizes": sizes, "first": values[0], "table": table}
        )
