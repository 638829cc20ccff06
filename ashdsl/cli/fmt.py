"""`ashdsl fmt`."""

from __future__ import annotations

import difflib
import sys
from pathlib import Path

import click

from ashdsl.analysis.result import counted
from ashdsl.cli import console, options
from ashdsl.cli.trouble import FAILED
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage.files import shown_path, write_files
from ashdsl.pipeline.storage.layout import find_specs, specs_folder
from ashdsl.syntax.formatter import format_source
from ashdsl.syntax.source import decode, encode_like
from ashdsl.wording.phrases import joined, phrase, spelled, strerror


@click.command()
@options.specs
@click.option(
    "--check", is_flag=True, help="Write nothing: show what would change, and exit 1 if anything would."
)
def command(paths: tuple[Path, ...], check: bool) -> None:
    """Lay out each SPEC, each .ash file under a folder, or all of specs/. `-` is standard input."""
    if paths == (Path("-"),):
        source = decode(sys.stdin.buffer.read(), "<stdin>")
        text = format_source(source)
        console.show_file(_difference(source.path, source.text, text) if check else text)
        click.get_current_context().exit(FAILED if check and text != source.text else 0)

    files = _files(paths)
    changed: dict[Path, bytes] = {}
    errors: list[Diagnostic] = []
    for path in files:
        try:
            data = _read(path)
            source = decode(data, shown_path(path))
            text = format_source(source)
        except InputError as error:
            errors += error.diagnostics
            continue
        if text != source.text:
            changed[path] = encode_like(text, data, source.path)
            if check:
                console.show(_difference(source.path, source.text, text))
    if errors:
        raise InputError(*errors)
    if not check:
        write_files({path.resolve(): data for path, data in changed.items()})
        console.show(joined("", *(phrase("Laid out {path}\n", path=shown_path(path)) for path in changed)))
    verb = (
        phrase("would change; run `ashdsl fmt`")
        if check and changed
        else phrase("would change")
        if check
        else spelled("changed", phrase("were changed"))
    )
    console.show(
        phrase(
            "{changed} of {files} {verb}.\n",
            changed=len(changed),
            files=counted(len(files), "file"),
            verb=verb,
        )
    )
    if check and changed:
        click.get_current_context().exit(FAILED)


def _files(paths: tuple[Path, ...]) -> list[Path]:
    """Unlike `build`, it also takes the files in folders below, which specs `use`."""
    below = [
        file
        for folder in paths or (specs_folder(),)
        for file in sorted(folder.glob("*/**/*.ash"))
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    try:
        return list(dict.fromkeys([*find_specs(paths), *below]))
    except InputError:
        if len(paths) > 1 or not below:
            raise
        return below


def _read(path: Path) -> bytes:
    if path.suffix.lower() == ".ink":
        message, fix = phrase("`fmt` does not lay out ink."), phrase("Name only .ash files.")
        raise InputError(Diagnostic("UNREADABLE_FILE", message, shown_path(path), fix))
    try:
        return path.read_bytes()
    except OSError as error:
        message = phrase("Cannot read this file: {reason}.", reason=strerror(error))
        fix = phrase("Check the path.")
        raise InputError(Diagnostic("UNREADABLE_FILE", message, shown_path(path), fix)) from None


def _difference(path: str, before: str, after: str) -> str:
    lines = difflib.unified_diff(before.split("\n"), after.split("\n"), path, path, lineterm="")
    return "".join(f"{line}\n" for line in lines)
