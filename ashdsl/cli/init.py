"""`ashdsl init`."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ashdsl.cli import console, options
from ashdsl.pipeline.storage import scaffold
from ashdsl.pipeline.storage.layout import GENERATED, REPORT, SPECS
from ashdsl.wording.phrases import joined, phrase


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.PATH, default=".")
@click.option(
    "--template",
    "-t",
    type=click.Choice(scaffold.template_names(), case_sensitive=False),
    default="fight",
    show_default=True,
    help="The game to start from.",
)
@click.option("--source", metavar="URL", help="Where the workflow installs ashdsl from.")
def command(folder: Path, template: str, source: str | None) -> None:
    """Start a project in DIR, or here: a spec, a GitHub Actions workflow, .gitattributes and .gitignore.

    A file that is already there is kept as it is.
    """
    source = scaffold.installed_source() if source is None else source
    written, kept = scaffold.create_project(folder, template, source)
    lines = [
        *(phrase("Wrote {as_posix}", as_posix=(folder / path).as_posix()) for path in written),
        *(
            phrase("Kept {as_posix}, which was already there", as_posix=(folder / path).as_posix())
            for path in kept
        ),
        "",
        phrase("Next:"),
        *([] if folder.resolve() == Path.cwd() else [f"  cd {shlex.quote(str(folder))}"]),
        "  ashdsl build",
        f"  ashdsl run {SPECS}/{template}.ash",
    ]
    console.show(joined("\n", *lines) + "\n")

    attributes = folder / scaffold.ATTRIBUTES
    if not attributes.is_file() or b"eol=lf" not in attributes.read_bytes():
        console.say(
            phrase(
                "\nFor Windows, add the line `{generated}/** text=auto eol=lf` to .gitattributes.",
                generated=GENERATED,
            )
        )
    ignored = folder / scaffold.IGNORED
    if not ignored.is_file() or REPORT.encode() not in ignored.read_bytes():
        console.say(
            phrase(
                "\nAdd the lines `{generated}/*/{report}` and `{generated}/*/screenshot.png` to .gitignore.",
                generated=GENERATED,
                report=REPORT,
            )
        )
    if scaffold.WORKFLOW in written and source is None:
        console.say(
            phrase(
                "\nBefore you push to GitHub, set the repository's variable ASHDSL_SOURCE to where "
                "ashdsl\ncan be installed from, such as its git URL. Until then, the workflow fails "
                "and says so."
            )
        )
