"""Gathers a spec's declarations from its files and sheets, and the changes given on the command line."""

from __future__ import annotations

import dataclasses
import os
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ashdsl.builtins import MAX_FILES
from ashdsl.check.report import chain
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span, listed, nearest
from ashdsl.model.spec import Change
from ashdsl.syntax import tree
from ashdsl.syntax.forms import YIELDING_WORDS
from ashdsl.syntax.origins import InkSource, Setting
from ashdsl.syntax.parser import parse
from ashdsl.syntax.source import decode
from ashdsl.translations.catalogs import Catalog, glossary
from ashdsl.translations.comments import comment_catalogs
from ashdsl.translations.po import decode_po, misnamed, po_paths, read_catalog
from ashdsl.wording.phrases import phrase, strerror, uncapitalised

if TYPE_CHECKING:
    from ashdsl.ink.nodes import Include
    from ashdsl.ink.outline import Outline

STD = Path(__file__).parents[2] / "std"
"""Holds `NAME.ash` for each `std:NAME`."""


@dataclass(frozen=True)
class Sources:
    name: str
    declarations: tuple[tree.Declaration, ...]
    """With each `use` and each sheet replaced by what it brings."""
    diagnostics: tuple[Diagnostic, ...]
    paths: tuple[Path, ...]
    """The files that were asked for, found or not. The rule sets of `std:` are not among them."""
    complete: bool
    """False if a file could not be read, so that any name may be declared."""
    catalogs: tuple[Catalog, ...] = ()
    """Those that win come first: the spec's own, and a file's PO files before its comments."""

    @property
    def glossary(self) -> list[tuple[str, str]]:
        return glossary(self.catalogs)

    @property
    def readable(self) -> list[tree.Declaration]:
        """The declarations, with what could be read of the broken ones."""
        return [node.partial or node if isinstance(node, tree.Broken) else node for node in self.declarations]


class WrittenChange(Change):
    node: tree.Set | tree.Amend


def change_of(node: tree.Set | tree.Amend) -> Change:
    return WrittenChange(node.span, "set" if isinstance(node, tree.Set) else "amend", node)


def setting(text: str) -> Change:
    """The change that `--set TUNABLE=VALUE` makes. Raises InputError if it has another form."""
    place = f"--set {text if text.isprintable() else ascii(text)}"
    fix = phrase("Write `--set NAME=VALUE`, such as `--set params.NAME=3` or `--set DESIGN.STAT=3`.")
    # A shell has no editor to show the difference, and nothing else can be meant.
    text = text if "=" in text else text.replace("＝", "=", 1)
    name, _, value = text.partition("=")
    if name.strip() and value.strip() and text.isprintable():
        parsed = parse(Setting(place, f"set {text}", "--set"))
        if parsed.diagnostics:
            raise InputError(*(dataclasses.replace(d, place=place, notes=()) for d in parsed.diagnostics))
        if len(parsed.declarations) == 1 and isinstance(parsed.declarations[0], tree.Set):
            return change_of(parsed.declarations[0])
    raise InputError(
        Diagnostic("BAD_SETTING", phrase("`--set` takes one tunable, `=` and a value."), place, fix)
    )


def read_sources(path: Path, read: Callable[[Path], bytes]) -> Sources:
    """Never raises for bad input: what is wrong is in `diagnostics`."""
    reader = _Reader(path.parent, read)
    reader.include(path, None)
    if kinds := YIELDING_WORDS & {kind.name.text for kind in tree.only(reader.declarations, tree.Kind)}:
        # A file that was read before that kind was known took its designs for something else.
        reader = _Reader(path.parent, read, kinds)
        reader.include(path, None)
    return reader.finish(path.stem)


def text_sources(text: str, name: str) -> Sources:
    """A spec that is no file. It can `use` only the rule sets of `std:`."""
    main = Path(f"{name}.ash")

    def read(path: Path) -> bytes:
        if path != main:
            raise FileNotFoundError(2, phrase("No such file or directory"))
        return text.encode(errors="surrogatepass")

    return read_sources(main, read)


def beside(holder: Path, written: str) -> Path:
    return Path(os.path.normpath(holder.parent / written.replace("\\", "/")))


class _Reader:
    def __init__(self, folder: Path, read: Callable[[Path], bytes], kinds: Collection[str] = ()) -> None:
        self.folder = folder
        self.kinds = kinds
        self.read = read
        self.declarations: list[tree.Declaration] = []
        self.diagnostics: list[Diagnostic] = []
        self.paths: dict[Path, None] = {}
        self.complete = True
        self.included: set[str] = set()
        self.rule_set: str | None = None
        self.open_files: dict[str, str] = {}
        self.catalogs: list[Catalog] = []
        self.sheets: dict[tree.Sheet, tuple[Path, bytes, str]] = {}
        self.stories: dict[tree.Use, tuple[Outline, bool]] = {}
        """Each ink story, by what stands in for it, and whether it is the whole spec."""

    def refuse(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics += diagnostics
        self.complete = False

    def name_of(self, path: Path) -> str:
        if path.parent == STD:
            return f"std:{path.stem}"
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # On Windows, another drive.
            return path.name

    def load(self, path: Path, place: Span | None) -> bytes | None:
        if len(self.included) + len(self.sheets) >= MAX_FILES:
            if not any(each.code == "TOO_MANY_FILES" for each in self.diagnostics):
                message = phrase("A spec can have at most {most} files.", most=MAX_FILES)
                self.refuse(Diagnostic("TOO_MANY_FILES", message, place, phrase("Join some of them.")))
            return None
        try:
            if place and path.parent == STD:
                return path.read_bytes()
            self.paths[path] = None
            return self.read(path)
        except (OSError, ValueError) as error:
            reason = phrase(getattr(error, "strerror", None) or "it is not there")
            message = phrase("Cannot read {path!r}: {reason}.", path=str(path), reason=uncapitalised(reason))
            fix = (
                phrase("Check the path. It is relative to the file that names it.")
                if place
                else phrase("Check the path.")
            )
            self.refuse(Diagnostic("UNREADABLE_FILE", message, place or str(path), fix))
            return None

    def include(self, path: Path, place: Span | None) -> None:
        identity, name = os.path.normcase(os.path.abspath(path)), self.name_of(path)
        if identity in self.open_files:
            ring = list(self.open_files.values())[list(self.open_files).index(identity) :]
            message = phrase("These files use one another in a circle: {chain}.", chain=chain([*ring, name]))
            fix = phrase("Remove this `use`. Names are shared by all the files of a spec.")
            self.diagnostics.append(Diagnostic("USE_CYCLE", message, place, fix))
            return
        if identity in self.included or (data := self.load(path, place)) is None:
            return
        self.included.add(identity)
        if path.suffix.lower() == ".ink":
            self.add_story(path, data, place)
            return
        try:
            source = decode(data, name if place and path.parent == STD else str(path), name)
            parsed = parse(source, self.kinds)
        except InputError as error:
            self.refuse(*error.diagnostics)
            return
        self.diagnostics += parsed.diagnostics
        self.open_files[identity] = name
        for node in parsed.declarations:
            self.add(node, path)
        del self.open_files[identity]
        self.catalogs[:0] = [*self.po_files(path, is_main=place is None), *comment_catalogs(source)]

    def add_story(self, path: Path, data: bytes, place: Span | None) -> None:
        from ashdsl.ink.outline import Outline

        def source_of(file: Path, content: bytes) -> Source:
            return InkSource(str(file), decode(content, str(file)).text, self.name_of(file))

        def included(node: Include) -> Source | None:
            """As in ink, the path starts from the story's first file."""
            file = beside(path, node.path)
            identity = os.path.normcase(os.path.abspath(file))
            if identity in self.included or (content := self.load(file, node.span)) is None:
                return None
            self.included.add(identity)
            return source_of(file, content)

        try:
            outline = Outline(path.stem, source_of(path, data), included)
        except InputError as error:
            self.refuse(*error.diagnostics)
            return
        stand_in = tree.Use(outline.top.span, tree.Quoted(outline.top.span, path.name))
        self.stories[stand_in] = outline, place is None
        self.declarations.append(stand_in)
        # A spec of the same name reads those files itself.
        if place is None or Path(place.source.path).with_suffix("") != path.with_suffix(""):
            self.catalogs[:0] = self.po_files(path, is_main=place is None)

    def po_files(self, holder: Path, *, is_main: bool) -> Iterator[Catalog]:
        is_std = holder.parent == STD and not is_main
        self.diagnostics += misnamed(holder) if is_main else ()
        for language, path in po_paths(holder):
            name = f"std:{path.name}" if is_std else self.name_of(path)
            try:
                data = path.read_bytes() if is_std else self.read(path)
                self.paths |= {} if is_std else {path: None}
                yield read_catalog(
                    decode_po(data, name if is_std else str(path), name), language, is_main=is_main
                )
            except FileNotFoundError:
                pass  # `read` may give an earlier commit, which did not have it.
            except OSError as error:
                message = phrase("Cannot read this file: {reason}.", reason=strerror(error))
                fix = phrase("Check its permissions.")
                self.diagnostics.append(Diagnostic("UNREADABLE_FILE", message, str(path), fix))
            except InputError as error:
                self.diagnostics += error.diagnostics

    def add(self, node: tree.Declaration, holder: Path) -> None:
        if isinstance(node, tree.Use):
            if path := self.locate(node.path, holder):
                self.include(path, node.path.span)
            return
        if isinstance(node, tree.Sheet):
            file, worksheet = node.path.value, ""
            if named := re.fullmatch(r"(?i)(.*\.xls[xm])#(.+)", file):
                file, worksheet = named.groups()
            path = beside(holder, file)
            if (data := self.load(path, node.path.span)) is None:
                return
            self.sheets[node] = (path, data, worksheet)
        elif isinstance(node, tree.Broken) and (node.keyword == "use" or "from" in node.words):
            self.complete = False
        self.declarations.append(node)

    def locate(self, quoted: tree.Quoted, holder: Path) -> Path | None:
        if not quoted.value.startswith("std:"):
            return beside(holder, quoted.value)
        known = {f"std:{path.stem}": path for path in sorted(STD.glob("*.ash"))}
        if quoted.value not in known:
            near = nearest(quoted.value, known)
            fix = (
                phrase("Did you mean `{near}`?", near=near)
                if near
                else phrase("There are {known}.", known=listed(known, "and"))
            )
            message = phrase("There is no rule set `{value}`.", value=quoted.value)
            self.refuse(Diagnostic("UNKNOWN_NAME", message, quoted.span, fix))
        elif (first := self.rule_set) and first != quoted.value:
            message = phrase(
                "`{value}` and `{first}` each have a game, and a spec can have only one.",
                value=quoted.value,
                first=first,
            )
            self.refuse(
                Diagnostic("DUPLICATE", message, quoted.span, phrase("Keep one of the two `use` lines."))
            )
            return None
        else:
            self.rule_set = quoted.value
        return known.get(quoted.value)

    def finish(self, name: str) -> Sources:
        declarations: list[tree.Declaration] = []
        for node in self.declarations:
            if isinstance(node, tree.Use):
                declarations += self.story(*self.stories[node])
            else:
                declarations += self.designs(node) if isinstance(node, tree.Sheet) else [node]
        catalogs = tuple(sorted(self.catalogs, key=lambda each: each.is_of_rule_set))
        diagnostics, paths = tuple(self.diagnostics), tuple(self.paths)
        return Sources(name, tuple(declarations), diagnostics, paths, self.complete, catalogs)

    def story(self, outline: Outline, is_alone: bool) -> list[tree.Declaration]:
        """It comes last, since its EXTERNALs can be rules of any file."""
        from ashdsl.ink.story import compile_story

        if not self.complete:
            return []
        declarations, diagnostics = compile_story(outline, self.declarations, is_alone=is_alone)
        self.diagnostics += diagnostics
        self.complete = bool(declarations)
        return declarations

    def designs(self, sheet: tree.Sheet) -> list[tree.Design]:
        from ashdsl.sheets.designs import SheetFile, SheetReader

        path, data, worksheet = self.sheets[sheet]
        reader = SheetReader(sheet, self.declarations, glossary(self.catalogs))
        try:
            designs = reader.read(SheetFile(data, str(path), self.name_of(path), worksheet))
        except InputError as error:
            self.refuse(*error.diagnostics)
            return []
        self.diagnostics += reader.problems
        return designs
