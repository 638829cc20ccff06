"""`card from "cards.csv"`: the rows of a sheet, as the designs that one could have written."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from ashdsl.diagnostics import Diagnostic, InputError, Span, listed, nearest
from ashdsl.sheets import cells
from ashdsl.sheets.cells import folded
from ashdsl.sheets.files import read_grids
from ashdsl.sheets.grid import UNCOMPUTED, Grid
from ashdsl.sheets.vocabulary import Vocabulary
from ashdsl.syntax import tree
from ashdsl.syntax.origins import SEPARATOR, SheetSource
from ashdsl.syntax.reader import read_text
from ashdsl.wording.phrases import phrase

_HEADER_ROWS: Final = 50
_MOST_PROBLEMS: Final = 200
_TOTAL: Final = re.compile("totals?|grandtotal|sum|average|合计|总计|平均")
"""Refused in the last row. A word of `_SUMMARY` alone gets only a warning."""
_SUMMARY: Final = (
    "(grand|sub|running|weighted)?(total|sum|average|avg|mean)s?|overall|summary|aggregate|count|median"
    "|(min|max)(imum)?|std|std?dev|standarddeviation|variance"
    "|[合小总總共累统統][计計]|[汇匯彙加][总總]|[总總][和合数數量额額共值分]|[总總]?[数數]量|求和|[计計][数數]|一共"
    "|([总總]|加[权權])?(平均[值数數分]?|均[值数數分])|中位[数數值]?|[众眾][数數]|最[大小高低]值?|[标標][准準]差|方差"
)


class SheetFile(NamedTuple):
    data: bytes
    path: str
    name: str
    worksheet: str
    """The one that was asked for after a `#`, if any."""


class _Table(NamedTuple):
    grid: Grid
    header_row: int
    known: int
    """How many of its headers mean something."""


class SheetReader:
    def __init__(
        self, node: tree.Sheet, declarations: Sequence[tree.Node], glossary: Sequence[tuple[str, str]]
    ) -> None:
        self.kind = node.kind
        self.problems: list[Diagnostic] = []
        self.words = Vocabulary(node.kind.text, declarations, glossary)
        self.taken = set(self.words.declared)
        # A summary may say what it is of, as `totalCost` does.
        column = "|".join(re.escape(folded(header)) for header in self.words.headers)
        self._summary = re.compile(f"({column})?({_SUMMARY})({column})?|[总總]({column})")

    def read(self, file: SheetFile) -> list[tree.Design]:
        """Raises InputError if the sheet cannot be read at all. Other mistakes go to `problems`."""
        grid, header_row, _ = self._table(file)
        if grid.problem:
            raise InputError(grid.problem)
        written = [" ".join(header.split()) for header in grid.rows[header_row]]
        rows = _spans(file, grid, header_row, written)
        headers = rows.pop(header_row)
        keys = [self.words.column(header) for header in written]
        rows = {n: row for n, row in rows.items() if not self._is_passed_over(grid, n, header_row, keys)}
        self._check_headers(headers, keys, rows.values())
        # A header that is understood, and is not ASCII, shows that the guess was right.
        if grid.guess and all(h.text.isascii() for h, key in zip(headers, keys, strict=True) if key):
            self.problems.append(grid.guess)
        self.taken.update(cell.text for row in rows.values() for cell in row[keys.index("name") :][:1])
        designs: list[tree.Design] = []
        last = max(rows, default=0)
        for number, row in rows.items():
            if len(self.problems) > _MOST_PROBLEMS:
                raise InputError(*self.problems)
            if not designs and self._is_labels(row, keys, grid.separator):
                if not _is_marked(first := next(c.text for c in row if c.text)) or first[1:2].isdigit():
                    message = phrase("This row looks like labels for the columns, not a design.")
                    self._error(
                        row[0].to(row[-1]), message, phrase("Start its name with `#`, and it is skipped.")
                    )
            elif design := self._design(row, keys, grid, number, number == last):
                designs.append(design)
        if not rows:
            self._warn(
                "EMPTY_SHEET",
                headers[0],
                phrase("There are no designs under the headers."),
                phrase("Add some."),
            )
        return designs

    def _is_passed_over(self, grid: Grid, number: int, header_row: int, keys: Sequence[str | None]) -> bool:
        """A comment, a merged heading, or the headers once more, perhaps in another language."""
        texts, headers, name = grid.rows[number], grid.rows[header_row], keys.index("name")
        filled = [index for index, text in enumerate(texts[: len(keys)]) if text and keys[index]]
        is_heading = any(
            {name, *filled} <= set(area) and sum(map(bool, headers[area.start : area.stop])) > 1
            for area in grid.merged.get(number, ())
        )
        repeats = len(filled) > 1 and all(self.words.column(texts[index]) == keys[index] for index in filled)
        return is_heading or repeats or texts == headers or _is_comment(texts, keys)

    def _is_labels(self, row: Sequence[Span], keys: Sequence[str | None], separator: str) -> bool:
        """Words in every column that holds numbers. One such word alone is more likely a slip."""
        given = {key: cell for key, cell in zip(keys, row, strict=False) if key and cell.text}
        wrong = 0
        for key, cell in given.items():
            if key in self.words.stats and isinstance(self.words.stats[key].value, tree.Constant):
                if any(map(str.isdigit, cell.text)) or not any(map(str.isalpha, cell.text)):
                    return False
                try:
                    cells.check_filled(cell)
                except InputError:
                    return False
                try:
                    self._value(key, cell, separator)
                except InputError:
                    wrong += 1
        return wrong > 0 and wrong + sum(self.words.column(c.text) == key for key, c in given.items()) > 1

    def _table(self, file: SheetFile) -> _Table:
        grids = read_grids(file.data, file.path)
        if file.worksheet:
            sheets = [grid.sheet for grid in grids]
            grids = [grid for grid in grids if grid.sheet.casefold() == file.worksheet.casefold()]
            if not grids:
                message = phrase("The workbook has no sheet {worksheet!r}.", worksheet=file.worksheet)
                fix = phrase("It has {sheets}.", sheets=listed(sheets, "and"))
                raise InputError(Diagnostic("BAD_SHEET", message, file.path, fix))
        tables = [table for grid in grids if (table := self._headed(grid))]
        if not tables:
            fix = phrase("Above the designs, put a row with {keys}.", keys=listed(self.words.keys, "and"))
            if any(UNCOMPUTED in row for grid in grids for row in grid.rows.values()):
                fix += phrase(
                    " If formulas give them, recalculate the file in a spreadsheet program and save it."
                )
            missing = Diagnostic("BAD_SHEET", phrase("No row has the header `name`."), file.path, fix)
            unread = next((grid.problem for grid in grids if grid.problem and not grid.rows), missing)
            raise InputError(unread, *(grid.guess for grid in grids[:1] if grid.guess))
        own = [t for t in tables if folded(t.grid.sheet).removesuffix("s") in self.words.sheet_names]
        # A sheet with a `name` and none of the kind's stats is some other list.
        rivals = own or [table for table in tables if table.known > 1] or tables
        if len(rivals) > 1 and rivals[0].grid.sheet:
            message = phrase(
                "The sheets {names} could each hold the designs.",
                names=listed((t.grid.sheet for t in rivals), "and"),
            )
            fix = phrase(
                'Say which: `{kind} from "{name}#{sheet}"`.',
                kind=self.kind.text,
                name=file.name,
                sheet=rivals[0].grid.sheet,
            )
            raise InputError(Diagnostic("AMBIGUOUS", message, file.path, fix))
        return max(rivals, key=lambda table: table.known)

    def _headed(self, grid: Grid) -> _Table | None:
        found = []
        for number, row in itertools.islice(grid.rows.items(), _HEADER_ROWS):
            if "name" in (keys := set(map(self.words.column, row)) - {None}):
                # The spec's own names beat a row of labels above or below them.
                is_plain = sum(folded(cell) in self.words.plain_headers for cell in row) > 1
                found.append((is_plain, len(keys), -number, _Table(grid, number, len(keys))))
        return max(found)[-1] if found else None

    def _check_headers(self, headers: list[Span], keys: list[str | None], rows: Iterable[list[Span]]) -> None:
        """`keys` says what each column holds, or None if it is left out, as a repeated one then is."""
        used = {index for row in rows for index, cell in enumerate(row) if cell.text}
        unused = [
            word
            for word, key in self.words.headers.items()
            if key not in keys and (word == key or not word.isascii())
        ]
        for index, (header, key) in enumerate(zip(headers, keys, strict=True)):
            if key and keys.index(key) < index:
                fix = phrase("Remove one, or start its header with `#`.")
                if key == "name" and "title" not in keys:
                    fix += phrase(" What players see goes under `title`.")
                self._error(header, phrase("There are two columns for `{key}`.", key=key), fix)
                keys[index] = None
            elif key or _is_marked(header.text) or index not in used or not self.words.has_kind:
                continue
            elif header.text == UNCOMPUTED:
                cells.check_filled(header)
            elif near := nearest(header.text, unused):
                message = phrase(
                    "The kind `{kind}` has no stat `{header}`.", kind=self.kind.text, header=header.text
                )
                fix = phrase("Did you mean `{near}`? To leave the column out, start it with `#`.", near=near)
                self._error(header, message, fix)
            else:
                message = phrase(
                    "This column is no stat of `{kind}`, so it is left out.", kind=self.kind.text
                )
                fix = phrase(
                    "Add the stat to the kind, or start the header with `#` to mark the column as notes."
                )
                self._warn("UNUSED_COLUMN", header, message, fix)

    def _warn(self, code: str, span: Span, message: str, fix: str) -> None:
        self.problems.append(Diagnostic(code, message, span, fix, "warning"))

    def _error(self, span: Span, message: str, fix: str) -> None:
        self.problems.append(Diagnostic("BAD_CELL", message, span, fix))

    def _design(
        self, row: list[Span], keys: list[str | None], grid: Grid, number: int, is_last: bool
    ) -> tree.Design | None:
        # A span spells a line break `\n`, which a file's path can hold too.
        typed, separator = dict(zip(keys, grid.rows[number], strict=False)), grid.separator
        if len(row) > len(keys):
            extra = next(cell for cell in row[len(keys) :] if cell.text)
            fix = phrase("Give the column a header; one that starts with `#` marks notes.")
            if separator:
                fix = phrase(
                    "Put quotes around a cell that holds {separator!r}. {fix}", separator=separator, fix=fix
                )
            self._error(extra, phrase("This cell is beyond the last header."), fix)
            row = row[: keys.index("name") + 1]
        given = {key: cell for key, cell in zip(keys, row, strict=False) if key}
        name_cell = given.pop("name", row[-1]._replace(start=row[-1].end))
        has_words = any(given[key].text for key in ("title", "text") if key in given)
        if not has_words and self._summary.fullmatch(folded(name_cell.text)):
            fix = phrase(
                "If it adds up the other rows, start its name with `#`. If it is a design, give it a title."
            )
            if is_last and _TOTAL.fullmatch(folded(name_cell.text)):
                self._error(name_cell, phrase("This last row looks like a total."), fix)
                return None
            self._warn(
                "DOUBTFUL_ROW", name_cell, phrase("This row is read as a design, but may be a total."), fix
            )
        if not name_cell.text and not any(cell.text for cell in given.values()):
            return None
        # In the kind's order, so that moving a column changes nothing that is built.
        filled = [(key, given[key]) for key in self.words.keys if key in given and given[key].text]
        name, title, members = None, None, []
        for key, cell in [("name", name_cell), *filled]:
            try:
                cells.check_filled(cell)
                if key == "name":
                    name = cells.design_name(cell, self.taken)
                elif key == "title":
                    title = tree.Quoted(cell, typed[key].replace("\n", " "))
                else:
                    is_text = self.words.is_text_stat(key)
                    value = tree.Text(cell, (typed[key],)) if is_text else self._value(key, cell, separator)
                    members.append(tree.Field(cell, tree.Name(cell, key), None, value))
            except InputError as error:
                self.problems += error.diagnostics
        if name and not filled and sum(map(bool, keys)) > 1 and name.text not in self.words.declared:
            message = phrase("This row is read as a design, but it has only a name, and may be a heading.")
            fix = phrase(
                "If it is a heading, start its name with `#`. If it is a design, fill in another cell."
            )
            self._warn("DOUBTFUL_ROW", name_cell, message, fix)
        return tree.Design(row[0].to(row[-1]), name, self.kind, title, tuple(members)) if name else None

    def _value(self, key: str, cell: Span, separator: str) -> tree.Expr:
        if key == "text":
            return tree.Text(cell, read_text(cell))
        words = self.words
        return cells.stat_value(cell, words.stats[key], words.values[key], words.headers, separator)


def _is_marked(text: str) -> bool:
    return text.startswith("#") and not cells.SPREADSHEET_ERROR.fullmatch(text)


def _is_comment(texts: Sequence[str], keys: Sequence[str | None]) -> bool:
    name = "".join(texts[keys.index("name") :][:1])
    column, first = next((index, text) for index, text in enumerate(texts) if text)
    if name.isidentifier():
        # A title, a colour or a number may start with one `#`.
        return keys[column] is None and (first == "#" or first.startswith("##"))
    return _is_marked(name) or _is_marked(first)


def _spans(file: SheetFile, grid: Grid, header_row: int, headers: list[str]) -> dict[int, list[Span]]:
    """The cells from the header down, as places in one text."""
    rows = {
        number: [cell.replace("\n", "\\n").replace(SEPARATOR, " | ") for cell in row]
        for number, row in grid.rows.items()
        if number >= header_row
    }
    text = "\n".join(SEPARATOR.join(rows.get(number, ())) for number in range(1, max(rows) + 1))
    source = SheetSource(file.path, text, file.name, grid.sheet, tuple(headers))
    spans: dict[int, list[Span]] = {}
    for number, row in rows.items():
        start = source.line_starts[number - 1]
        spans[number] = []
        for cell in row:
            spans[number].append(Span(source, start, start + len(cell)))
            start += len(cell) + len(SEPARATOR)
    return spans
