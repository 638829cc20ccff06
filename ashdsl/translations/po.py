"""Reads gettext's PO files."""

from __future__ import annotations

import contextlib
import glob
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Final

from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.syntax.source import decode
from ashdsl.translations.catalogs import NAME, PAGE, Catalog, Entry
from ashdsl.translations.languages import Plurals, language_tag, read_plural_forms, usual_plural_forms
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    import polib

FORMAT_HEADER: Final = "X-Ashdsl-Format"
FORMAT: Final = "1"

_KEYWORD: Final = r"(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]\])"
_ROW: Final = re.compile(rf'(?:#~\s*)?(?:{_KEYWORD}\s+)?"(?>(?:[^"\\]++|\\[\\"ntrvbf])*)"')
_LAYOUT: Final = phrase('An entry is `msgid "…"` and then `msgstr "…"`, perhaps after `msgctxt "…"`.')


class _Rows(str):
    """polib would also end a row at U+2028 and the like, which a text may hold."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")


def po_paths(holder: Path) -> list[tuple[str, Path]]:
    """Each `NAME.LANGUAGE.po` beside `NAME.ash`, with its language."""
    paths = sorted(holder.parent.glob(f"{glob.escape(holder.stem)}.*.po"))
    tagged = ((language_tag(path.stem[len(holder.stem) + 1 :]), path) for path in paths)
    return [(tag, path) for tag, path in tagged if tag]


def misnamed(holder: Path) -> Iterator[Diagnostic]:
    """Editors suggest names such as `game_de.po`. A spare copy of a file that is read is let be."""
    known = {tag for tag, _ in po_paths(holder)}
    for path in sorted(holder.parent.glob(f"{glob.escape(holder.stem)}*.po")):
        owners = (each for each in holder.parent.glob("*.ash") if path.name.startswith(each.stem))
        if max(owners, key=lambda each: len(each.stem), default=holder).name != holder.name:
            continue
        if language_tag(path.stem.removeprefix(f"{holder.stem}.")) in known:
            continue
        try:
            source = decode_po(path.read_bytes(), str(path), path.name)
        except (OSError, InputError):
            continue
        stated = re.search(r'^"Language: *([\w-]+)', source.text, re.MULTILINE)
        if stated and (tag := language_tag(stated[1])) and tag not in known:
            message = phrase("This file is not read, because of its name.")
            fix = phrase("Rename it to `{name}`.", name=f"{holder.stem}.{tag}.po")
            yield Diagnostic("UNUSED_PO", message, Span(source, *stated.span(1)), fix, "warning")


def decode_po(data: bytes, path: str, name: str) -> Source:
    """A file that is not UTF-8 may say in its header what it is."""
    if stated := re.search(rb"charset=([\w-]+)", data):
        for encoding in ("utf-8", stated[1].decode()):
            with contextlib.suppress(UnicodeError, LookupError):
                return decode(data.decode(encoding).encode(), path, name)
    return decode(data, path, name)


def parse_po(source: Source) -> polib.POFile:
    """Raises InputError. polib drops the last letter of a text with no closing quote, so rows are checked."""
    import polib

    rows = [_checked_row(source, number) for number in range(1, len(source.line_starts) + 1)]
    try:
        file = polib.pofile(_Rows("\n".join(["#"] * (not any(rows)) + rows) + "\n"), wrapwidth=0)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise _refusal(
            source, int(line[1]) if line else 1, phrase("This line is out of place."), _LAYOUT
        ) from None
    if (found := file.metadata.get(FORMAT_HEADER, FORMAT)) != FORMAT:
        message = phrase(
            "This file has format {found!r}, and this ashdsl reads format {known}.", found=found, known=FORMAT
        )
        raise _refusal(source, _header_line(source, FORMAT_HEADER), message, phrase("Upgrade ashdsl."))
    return file


def read_catalog(source: Source, language: str, *, is_main: bool = False) -> Catalog:
    """Raises InputError."""
    file = parse_po(source)
    stated = language_tag(file.metadata.get("Language", ""))
    if stated and stated.partition("-")[0] != language.partition("-")[0]:
        message = phrase(
            "The file's name says `{language}`, and its header says `{stated}`.",
            language=language,
            stated=stated,
        )
        raise _refusal(
            source, _header_line(source, "Language"), message, phrase("Change the one that is wrong.")
        )
    catalog = Catalog(language, source, (), stated_plurals=_plurals(source, file, language))
    entries, seen = [], set[tuple[str | None, str]]()
    for each in (each for each in file if not each.obsolete):
        span = _translation_span(source, each)
        if (each.msgctxt, each.msgid) in seen:
            fix = phrase("Delete one of the two.")
            raise _refusal(
                source, span.line, phrase("An entry above has the same `msgctxt` and `msgid`."), fix
            )
        seen.add((each.msgctxt, each.msgid))
        if not any(forms := forms_of(each)):
            continue
        if each.msgstr_plural and sorted(each.msgstr_plural) != list(range(catalog.plurals.forms)):
            last = catalog.plurals.forms - 1
            message = phrase(
                "This entry has other forms than the file's `Plural-Forms`, which has {forms}.",
                forms=last + 1,
            )
            raise _refusal(
                source, span.line, message, phrase("Give it `msgstr[0]` to `msgstr[{last}]`.", last=last)
            )
        is_name = each.msgctxt == NAME
        is_text = not is_name and not (each.msgctxt or "").startswith(PAGE)
        is_fuzzy = each.fuzzy or not all(forms)
        entries.append(Entry(span, each.msgctxt, each.msgid, forms, is_fuzzy, is_name, is_text))
    return Catalog(language, source, tuple(entries), False, catalog.stated_plurals, is_main)


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def _checked_row(source: Source, number: int) -> str:
    row = source.line_text(number).strip()
    if not row or _ROW.fullmatch(row):
        return row
    if re.fullmatch(r"#[.:,|~]?|#~\|.*", row):
        return "#" if row == "#" else ""
    if row.startswith("#") and not re.match(rf'#~\s*({_KEYWORD}|")', row):
        # gettext needs no space after the sign, and polib does.
        return re.sub(r"^(#[.:,|]?)\s?", r"\1 ", row, count=1)
    if re.match(r"<{7}|={7}|>{7}", row):
        fix = phrase("Keep one side of the conflict, and delete the three marker lines.")
        raise _refusal(source, number, phrase("A git merge left this marker."), fix)
    if re.match(rf'(#~\s*)?({_KEYWORD}\s|")', row):
        fix = phrase(
            'Put it between straight quotes. Inside them, write `\\"` for a quote and `\\\\` for a backslash.'
        )
        raise _refusal(source, number, phrase("This is not one text in quotes."), fix)
    raise _refusal(
        source,
        number,
        phrase("This is no line of a PO file."),
        phrase("{layout} A comment starts with `#`.", layout=_LAYOUT),
    )


def _plurals(source: Source, file: polib.POFile, language: str) -> Plurals | None:
    header = file.metadata.get("Plural-Forms", "")
    # A template has this in place of a rule.
    if not header or "EXPRESSION" in header:
        return None
    if plurals := read_plural_forms(header):
        return plurals
    message, usual = (
        phrase("This rule does not give one of its forms for each number."),
        usual_plural_forms(language),
    )
    raise _refusal(
        source,
        _header_line(source, "Plural-Forms"),
        message,
        phrase("Write `Plural-Forms: {usual}`.", usual=usual),
    )


def _translation_span(source: Source, entry: polib.POEntry) -> Span:
    """Its first `msgstr`. Raises InputError if it has none, as in a file that was cut short."""
    first = max(1, entry.linenum or 1)
    for number in range(first, len(source.line_starts) + 1):
        if source.line_text(number).lstrip().startswith("msgstr"):
            return _row_span(source, number)
    raise _refusal(source, first, phrase("This entry has no `msgstr`."), _LAYOUT)


def _header_line(source: Source, name: str) -> int:
    start = max(0, source.text.find(f"{name}:"))
    return Span(source, start, start).line


def _row_span(source: Source, number: int) -> Span:
    start = source.line_starts[number - 1]
    return Span(source, start, start + len(source.line_text(number)))


def _refusal(source: Source, line: int, message: str, fix: str) -> InputError:
    return InputError(
        Diagnostic("BAD_PO", message, _row_span(source, min(line, len(source.line_starts))), fix)
    )
