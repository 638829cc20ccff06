"""`ashdsl init`: the files of a new project."""

from __future__ import annotations

import json
import os
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage.files import require_writable, write_files
from ashdsl.pipeline.storage.layout import SPECS
from ashdsl.wording.phrases import phrase

TEMPLATES = Path(__file__).parents[2] / "templates"
"""Each folder in it is a template, and holds what goes into `specs/`."""

WORKFLOW = Path(".github/workflows/ashdsl.yml")
ATTRIBUTES = Path(".gitattributes")
IGNORED = Path(".gitignore")

# A password or a query may be a secret. `git@` is only how SSH addresses a host.
_PRIVATE = re.compile(r"://(?!git@)[^/]*@|\?")


def template_names() -> list[str]:
    return sorted(path.name for path in TEMPLATES.iterdir() if (path / f"{path.name}.ash").is_file())


def create_project(folder: Path, template: str, source: str | None) -> tuple[list[Path], list[Path]]:
    """Gives the files that it wrote in `folder`, and those that it kept. The workflow installs `source`."""
    if source is not None and (problem := _unfit(source)):
        fix = phrase(
            "Give a git URL (`git+https://HOST/PATH@COMMIT`), or the URL or path of a wheel (`./NAME.whl`)."
        )
        raise InputError(Diagnostic("BAD_SOURCE", problem, "--source", fix))
    workflow = (TEMPLATES / "workflow.yml").read_text("utf-8")
    files = {Path(SPECS, path.name): path.read_bytes() for path in sorted((TEMPLATES / template).iterdir())}
    files[WORKFLOW] = workflow.replace("__SOURCE__", json.dumps(source or "", ensure_ascii=False)).encode()
    files[ATTRIBUTES] = (TEMPLATES / "gitattributes").read_bytes()
    files[IGNORED] = (TEMPLATES / "gitignore").read_bytes()

    kept = [path for path in files if os.path.lexists(folder / path)]
    written = [path for path in files if path not in kept]
    for path in written:
        require_writable(folder / path)
    write_files({folder / path: files[path] for path in written})
    return written, kept


def installed_source() -> str | None:
    """Where this copy came from, as pip takes it, if another machine could get it from there too."""
    try:
        origin = json.loads(metadata.distribution("ashdsl").read_text("direct_url.json") or "")
        source: str = origin["url"]
        address = urlsplit(source)
        if address.scheme not in ("https", "ssh") or address.hostname in ("localhost", "127.0.0.1", "::1"):
            return None
        if vcs := origin.get("vcs_info"):
            source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
        if inner := origin.get("subdirectory"):
            source += f"#subdirectory={inner}"
    except (metadata.PackageNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return None if _unfit(source) else source


def _unfit(source: str) -> str | None:
    if not source.isprintable() or "${{" in source:
        return phrase("A workflow cannot hold this text as it is.")
    if _PRIVATE.search(source):
        return phrase(
            "This address may hold a password. Keep such a one in the repository's secret ASHDSL_SOURCE."
        )
    if "/" not in source:
        return phrase("ashdsl is not on PyPI, so a bare name would install somebody else's package.")
    return None
