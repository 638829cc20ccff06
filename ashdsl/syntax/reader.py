"""Feeds one declaration's tokens to Lark's parser, and goes on after an error."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lark.exceptions import UnexpectedToken

from ashdsl.builtins import MAX_NESTED_BRACKETS
from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.syntax import strings, tree
from ashdsl.syntax.forms import YIELDING_WORDS
from ashdsl.syntax.grammar import grammar
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.marks import MARK, read_mark
from ashdsl.syntax.nesting import mark_statements
from ashdsl.syntax.tokens import END, INVALID, MAX_ERRORS, NUMBER, STRING, WORD, Token
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from ashdsl.syntax.mistakes import Repair

_ENDS_A_LINE = frozenset((END, "{", "}"))
_STARTS_A_TEXT = frozenset((STRING, WORD, NUMBER, "if"))
_PREFIXES = (tree.Not, tree.Negate)
_BRANCHES = (tree.Conditional, tree.Copy)
_SUFFIXES = (tree.Member, tree.Index, tree.Call)


class Reader:
    def __init__(self, tokens: list[Token], start: str = "start", depth: int = 0) -> None:
        self.tokens = tokens
        self.depth = depth
        """How many texts the tokens stand in."""
        self.grammar = grammar()
        self.state = self.grammar.begin(start)
        self.errors: list[Diagnostic] = []
        self.has_long_line = False
        self.starts_with_a_kind = False
        """Whether a kind has the first word for its name."""

    def read(self) -> Any:
        """The node, less any lines that had errors; None if too little is left."""
        index: int | None = 0
        while index is not None and len(self.errors) <= MAX_ERRORS:
            index, problem = self._feed(index)
            if index == len(self.tokens):
                node = self._send(self.tokens[-1].followed_by(END), "$END")
                if self.has_long_line and (deep := _too_deep(node)):
                    self.errors.append(strings.too_deep(deep.span))
                    return None
                return node
            index = self._recover(index, problem)
        return None

    def _send(self, token: Token, terminal: str) -> Any:
        token.type = terminal
        return self.state.feed_token(token, terminal == "$END")

    def _feed(self, index: int) -> tuple[int, Diagnostic | None]:
        """Feeds tokens from `index` on, and gives the place of the first that does not fit."""
        tokens, feed, values = self.tokens, self.state.feed_token, self.state.value_stack
        terminals, keywords = self.grammar.terminals, self.grammar.keywords
        line_start, after_say = index, False
        try:
            for index in range(index, len(tokens)):  # noqa: B020
                token = tokens[index]
                kind = token.kind
                if after_say and self._is_speaker(index):
                    terminal = "SPEAKER"
                elif kind == WORD:
                    terminal = self._word(index) if token.text in keywords else "NAME"
                elif kind == STRING:
                    terminal = "QUOTED" if "QUOTED" in self._next_terminals() else "TEXT"
                else:
                    terminal = terminals.get(kind, INVALID)
                    if kind in _ENDS_A_LINE:
                        self.has_long_line |= index - line_start > MAX_NESTED_BRACKETS
                        line_start = index
                token.type = terminal
                feed(token)
                after_say = terminal == "SAY"
                if terminal == "NAME":
                    values[-1] = tree.Name(token.span, token.text)
                elif terminal == "NUMBER":
                    values[-1] = tree.Constant(token.span, int(token.text))
                elif kind == STRING or terminal == "SPEAKER":
                    values[-1] = self._string(token)
                elif token.problem:
                    self.errors.append(token.problem)
        except UnexpectedToken:
            return index, None
        except InputError as error:
            self.errors += error.diagnostics
            return index, error.diagnostics[0]
        return len(tokens), None

    def _next_terminals(self) -> Any:
        return self.grammar.states[self.state.state_stack[-1]]

    def _word(self, index: int) -> str:
        """A word that may be a keyword is one if the next two tokens fit it at least as well as a name."""
        token, stack, grammar = self.tokens[index], self.state.state_stack, self.grammar
        keyword, possible = grammar.keywords[token.text], self._next_terminals()
        if keyword not in possible or "NAME" not in possible:
            return keyword if keyword in possible else "NAME"
        ahead = self.tokens[index + 1 : index + 3]
        is_call = ahead[0].kind == "(" and (keyword == "REVEAL" or ahead[0].start == token.end)
        if is_call and keyword in ("SAY", "REVEAL"):
            return "NAME"
        begins_design = index == (self.tokens[0].text == "amend") and self.starts_with_a_kind
        if begins_design and token.text in YIELDING_WORDS and _heads_design(ahead):
            return "NAME"
        as_keyword = grammar.reach(grammar.after(stack, keyword), ahead)
        # A rule with no `()` is far likelier than a design of a kind called `rule`.
        if as_keyword == len(ahead) or (keyword == "RULE" and as_keyword == 1 and not begins_design):
            return keyword
        return keyword if as_keyword >= grammar.reach(grammar.after(stack, "NAME"), ahead) else "NAME"

    def _is_speaker(self, index: int) -> bool:
        token = self.tokens[index]
        if token.kind not in (WORD, STRING):
            return False
        following = self.tokens[index + 1]
        return following.kind in _STARTS_A_TEXT or (following.kind == "(" and following.start > token.end)

    def _string(self, token: Token) -> tree.Node:
        if token.kind == WORD:
            return tree.Quoted(token.span, token.text)
        # A mark holds no quote.
        is_bare = token.text[-1] in "\"”“＂’‘'」"
        found = None if is_bare else MARK.match(token.text, token.text.rfind('"') + 1)
        mark = read_mark(token.span._replace(start=token.start + found.start(1))) if found else None
        span = token.span._replace(end=token.start + token.text.rfind('"') + 1) if mark else token.span
        inside = Span(token.source, span.start + 1, span.end - 1)
        if token.type == "TEXT":
            return tree.Text(span, read_text(inside, self.depth + self._open_brackets(token)), mark)
        if mark:
            message = phrase("A title, a speaker or a path takes no id or tags.")
            raise InputError(Diagnostic("BAD_MARK", message, mark.span, phrase("Delete this.")))
        return tree.Quoted(token.span, strings.unescape(inside))

    def _open_brackets(self, text: Token) -> int:
        if "{" not in text.text:
            return 0
        return sum(type(value) is Token and value.kind in ("(", "[") for value in self.state.value_stack)

    def _recover(self, index: int, problem: Diagnostic | None) -> int | None:
        """Reports the error at `index`, and gives the place to read on from."""
        from ashdsl.syntax.mistakes import Mistake

        tokens = self.tokens
        first, stop = self._statement(index)
        self._unwind(first)
        invalid = [token.problem for token in _outside_blocks(tokens[first:stop]) if token.kind == INVALID]
        if problem is None and not _explains(invalid):
            mistake = Mistake(tokens, first, index, self.state.state_stack.copy())
            if repair := mistake.repair():
                self.apply(repair)
                return first
            if tokens[index].kind != INVALID:
                problem = mistake.diagnostic()
                self.errors.append(problem)
        if problem is None and (cause := _explains(invalid) or tokens[index].problem):
            self.errors.append(cause)
        # What the lexer found in the blocks that are skipped is no less certain.
        self.errors += [
            token.problem
            for token in tokens[index + 1 : stop]
            if token.problem and token.problem.code != "UNOPENED" and token.problem not in invalid
        ][:MAX_ERRORS]
        if first == 0:
            return None
        self._send(tokens[index].followed_by(END), "SKIPPED")
        return stop

    def apply(self, repair: Repair) -> None:
        self.errors.append(repair.diagnostic)
        self.tokens[repair.start : repair.stop] = repair.replacement

    def _statement(self, index: int) -> tuple[int, int]:
        """The bounds of the innermost statement around `index`, with its blocks and its END."""
        tokens = self.tokens
        first, depth = index, 0
        while first and (depth or tokens[first - 1].kind not in (END, "{")):
            first -= 1
            depth += (tokens[first].kind == "}") - (tokens[first].kind == "{")
        for stop in range(index, len(tokens)):
            kind = tokens[stop].kind
            depth += (kind == "{") - (kind == "}")
            if depth < 0 or (kind == END and not depth):
                return first, stop + (kind == END)
        return first, len(tokens)

    def _unwind(self, first: int) -> None:
        """Takes the parser back to where the statement at `first` began."""
        states, values = self.state.state_stack, self.state.value_stack
        closed_blocks = 0
        while values and (first == 0 or closed_blocks or not self.grammar.after(states, "SKIPPED")):
            states.pop()
            if type(value := values.pop()) is Token:
                closed_blocks += (value.kind == "}") - (value.kind == "{")


def _heads_design(ahead: list[Token]) -> bool:
    return [token.kind for token in ahead] in ([WORD, "{"], [WORD, STRING])


def _outside_blocks(tokens: list[Token]) -> list[Token]:
    found, depth = [], 0
    for token in tokens:
        depth += (token.kind == "{") - (token.kind == "}")
        if not depth:
            found.append(token)
    return found


def _explains(problems: list[Diagnostic | None]) -> Diagnostic | None:
    """The lexer's finding that is the likeliest cause. Brackets fall out of step after other mistakes."""
    found = [problem for problem in problems if problem and problem.span and problem.span.text != "}"]
    return min(found, key=lambda problem: problem.code in ("UNCLOSED_BRACKET", "UNOPENED"), default=None)


def read_expression(span: Span, depth: int = 0) -> tree.Expr:
    lexed = lex(span)
    tokens = mark_statements(lexed.tokens, depth)
    if not tokens or any(token.kind in _ENDS_A_LINE for token in tokens[:-1]):
        fix = phrase("Write one value, such as `3` or `true`.")
        errors = lexed.joined_with([]) or [Diagnostic("SYNTAX", phrase("This is not one value."), span, fix)]
        raise InputError(*errors)
    reader = Reader(tokens, "inline", depth)
    node: tree.Expr = reader.read()
    if errors := lexed.joined_with(reader.errors):
        raise InputError(*errors)
    return node


def read_text(span: Span, depth: int = 0) -> tuple[str | tree.Expr, ...]:
    """The parts of a text, given without its quotes."""
    parts = tuple(strings.pieces(span))
    if depth >= MAX_NESTED_BRACKETS and any(isinstance(part, Span) for part in parts):
        raise InputError(strings.too_deep(span))
    return tuple(part if isinstance(part, str) else read_expression(part, depth + 1) for part in parts)


def _too_deep(root: tree.Node) -> tree.Node | None:
    """Finds nesting that needs no brackets: `not not …`, `a.b.c…`, `if if …`."""
    depths: dict[tree.Node, int] = {}
    for node in tree.walk(root):
        depth = depths.pop(node, 0)
        if depth >= MAX_NESTED_BRACKETS:
            return node
        family = next((each for each in (_PREFIXES, _BRANCHES, _SUFFIXES) if isinstance(node, each)), ())
        pending = list(vars(node).values())
        for child in pending:
            if type(child) is tuple:
                pending += child
            elif isinstance(child, tree.Node):
                # An argument is inside brackets, which have their own count.
                is_chained = family is not _SUFFIXES or child.span.start == node.span.start
                depths[child] = depth + (isinstance(child, family) and is_chained)
    return None
