"""Reads the pictures that a `table` names. The page is passed around, so only plain images get into it."""

from __future__ import annotations

import base64
import contextlib
import io
import os
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final

from ashdsl.builtins import MAX_ALL_PICTURE_BYTES, MAX_PICTURE_BYTES, MAX_PICTURE_SIDE
from ashdsl.check.report import MAX_ERRORS
from ashdsl.check.sources.gather import beside
from ashdsl.diagnostics import EXCERPT_WIDTH, Diagnostic, InputError, nearest
from ashdsl.model.presentation import Picture
from ashdsl.pipeline.storage.layout import LFS_POINTER
from ashdsl.syntax.origins import SheetSource
from ashdsl.wording.phrases import phrase, uncapitalised

_FORMATS: Final = ("PNG", "JPEG", "GIF", "WEBP")
_SMALLER: Final = phrase("Save it smaller, as WebP or JPEG. A card needs no more than 750 by 500 pixels.")
_ELSEWHERE: Final = re.compile(r"[/\\]|~[/\\]|[A-Za-z][\w+.-]*:")
_COPY_IT: Final = phrase("Copy it into the project, and write its path from the folder of this file.")
_INSIDE_SVG: Final = re.compile(r"#|data:image/(png|jpe?g|webp|gif)")
_OUTSIDE_STYLE: Final = re.compile(r"""@import|url\([\s"']*+(?!#|data:)""", re.IGNORECASE)


class _Refused(Exception):
    """A code, what is wrong with the picture, and the fix."""


def read_pictures(
    pictures: Iterable[Picture], project: Path, read: Callable[[Path], bytes]
) -> dict[Picture, str]:
    """The `data:` address of each. Raises InputError."""
    found, known, errors, room = {}, dict[Path, str](), dict[Diagnostic, None](), MAX_ALL_PICTURE_BYTES
    for picture in pictures:
        path = beside(Path(picture.span.source.path), picture.path)
        try:
            if _ELSEWHERE.match(picture.path):
                raise _Refused("UNSAFE_PICTURE", phrase("has a full path or an address"), _COPY_IT)
            if path not in known:
                data = _bytes_of(picture, path, project, read)
                room -= len(data)
                if room < 0:
                    limit = phrase(
                        "takes the pictures past {most} MiB in all", most=MAX_ALL_PICTURE_BYTES >> 20
                    )
                    raise _Refused("PICTURE_TOO_LARGE", limit, phrase("Save them smaller, as WebP or JPEG."))
                sort = _checked_svg(data) if path.suffix.lower() == ".svg" else _checked_bitmap(data)
                known[path] = f"data:{sort};base64,{base64.b64encode(data).decode()}"
            found[picture] = known[path]
        except _Refused as refusal:
            errors[_diagnostic(picture, *refusal.args)] = None
        if room < 0 or len(errors) == MAX_ERRORS:
            break
    if errors:
        raise InputError(*errors)
    return found


def _diagnostic(picture: Picture, code: str, problem: str, fix: str) -> Diagnostic:
    source = picture.span.source
    cell = (
        phrase("{cell_of}: ", cell_of=source.cell_of(picture.span)) if isinstance(source, SheetSource) else ""
    )
    return Diagnostic(
        code,
        phrase(
            "{cell}The picture {shown} {problem}.", cell=cell, shown=_shown(picture.path), problem=problem
        ),
        picture.span,
        fix,
    )


def _shown(path: str) -> str:
    return f"`{path}`" if path.isprintable() and len(path) <= EXCERPT_WIDTH else repr(path[:EXCERPT_WIDTH])


def _bytes_of(picture: Picture, path: Path, project: Path, read: Callable[[Path], bytes]) -> bytes:
    folder = Path(picture.span.source.path).parent
    too_large = _Refused(
        "PICTURE_TOO_LARGE", phrase("is larger than {most} MiB", most=MAX_PICTURE_BYTES >> 20), _SMALLER
    )
    try:
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(os.path.realpath(home)) for home in (project, folder)):
            raise _Refused("UNSAFE_PICTURE", phrase("is not in the project's folder"), _COPY_IT)
        if path.exists() and not path.is_file():
            raise _Refused("UNREADABLE_FILE", phrase("is no file"), phrase("Name the file itself."))
        # One that is only somewhat too large is read, since `read` is how a watch learns of a file.
        if path.exists() and path.stat().st_size > MAX_ALL_PICTURE_BYTES:
            raise too_large
        data = read(path)
    except (OSError, ValueError) as error:
        reason = uncapitalised(phrase(getattr(error, "strerror", None) or "it is not there"))
        raise _Refused(
            "UNREADABLE_FILE",
            phrase("cannot be read: {reason}", reason=reason),
            _mended(folder, picture.path),
        ) from None
    if len(data) > MAX_PICTURE_BYTES:
        raise too_large
    if data.startswith(LFS_POINTER):
        raise _Refused("BAD_PICTURE", phrase("is only a pointer of Git LFS"), phrase("Run `git lfs pull`."))
    return data


def _mended(folder: Path, written: str) -> str:
    """Windows ignores case and hides extensions, so a path that is typed there is often just off."""
    if "\n" in written:
        return phrase("Name one file, with `/` between folders. In a text, `\\n` is a line break.")
    typed, parts = written.replace("\\", "/"), list[str]()
    with contextlib.suppress(OSError, ValueError):
        for part in typed.split("/"):
            names = sorted(os.listdir(folder.joinpath(*parts)))
            stems, stem = {Path(name).stem.casefold(): name for name in names}, Path(part).stem.casefold()
            near = stem if stem in stems else nearest(stem, stems)
            parts.append(stems[near] if near and part not in (".", "..", *names) else part)
        if "/".join(parts) != typed and folder.joinpath(*parts).is_file():
            return phrase("Did you mean `{parts}`?", parts="/".join(parts))
    return phrase("Check the path. It starts from the folder of this file.")


def _checked_bitmap(data: bytes) -> str:
    from PIL import Image

    too_wide = _Refused(
        "PICTURE_TOO_LARGE", phrase("has more than {most:,} pixels a side", most=MAX_PICTURE_SIDE), _SMALLER
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as image,
        ):
            if max(image.size) > MAX_PICTURE_SIDE:
                raise too_wide
            if image.format == "PNG":
                image.verify()
            else:
                # Only decoding shows that one of these is cut short.
                image.draft(None, (1, 1))
                image.load()
            # A camera's JPEG may hold further frames, which makes it an MPO to the library.
            return "image/jpeg" if image.format == "MPO" else f"image/{str(image.format).lower()}"
    except Image.DecompressionBombError:
        raise too_wide from None
    except (OSError, SyntaxError, ValueError, LookupError, EOFError):
        fix = phrase("Open it in an image editor, and save it as PNG, JPEG, WebP, GIF or SVG.")
        raise _Refused(
            "BAD_PICTURE", phrase("is damaged, or of a format that a page cannot show"), fix
        ) from None


def _checked_svg(data: bytes) -> str:
    from xml.etree import ElementTree

    fix = phrase("Export it again as a plain SVG with its images embedded, or as PNG.")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        root = None
    if root is None or root.tag != "{http://www.w3.org/2000/svg}svg":
        raise _Refused("BAD_PICTURE", phrase("is no SVG that a browser would draw"), fix)
    for element in root.iter():
        attributes = {name.rpartition("}")[2].lower(): value.strip() for name, value in element.items()}
        tag = element.tag.rpartition("}")[2]
        # An editor's own attributes have a namespace, and may start with `on` too.
        if tag in ("script", "foreignObject") or any(
            name.lower().startswith("on") for name in element.attrib
        ):
            raise _Refused("UNSAFE_PICTURE", phrase("holds a script or a web page"), fix)
        styles = [*attributes.values(), (element.text or "") if tag == "style" else ""]
        if not _INSIDE_SVG.match(attributes.get("href", "#")) or any(map(_OUTSIDE_STYLE.search, styles)):
            raise _Refused("UNSAFE_PICTURE", phrase("refers to something outside itself"), fix)
    return "image/svg+xml"
