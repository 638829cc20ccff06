"""`python -m tests.fuzz --inputs N --seed S`"""

import gc
import os
import sys
import tempfile
from pathlib import Path

import click

from tests.fuzz.campaign import SHARES, Campaign


@click.command()
@click.option("--inputs", default=1000, help="How many mutants to try.")
@click.option("--seed", default=1)
@click.option("--first", default=0, help="The number of the first; with `--inputs 1` it repeats one.")
@click.option("--kind", "kinds", multiple=True, type=click.Choice(list(SHARES)), help="Only this kind.")
def fuzz(inputs, seed, first, kinds):
    """Mutates the examples, recordings, saves and card sheets, and keeps each mutant that finds a bug."""
    campaign, folder, failed = Campaign(seed, kinds or tuple(SHARES)), None, 0
    with (
        tempfile.TemporaryDirectory() as cache,
        click.progressbar(range(first, first + inputs), file=sys.stderr) as numbers,
    ):
        os.environ["ASHDSL_CACHE"] = cache
        gc.set_threshold(50_000)
        for finding in campaign.findings(numbers):
            failed += 1
            folder = folder or Path(tempfile.mkdtemp(prefix="ashdsl-fuzz-"))
            (kept := folder / str(finding.number)).mkdir()
            for name, data in {**finding.files, "trace.txt": finding.trace.encode(errors="replace")}.items():
                (kept / name).write_bytes(data)
            print(f"{kept}: {finding.kind}: {ascii(finding.trace.splitlines()[-1])[1:200]}", flush=True)
    for kind, seconds in sorted(campaign.seconds.items()):
        counts = [
            f"{n:,} {outcome}" for (its, outcome), n in sorted(campaign.outcomes.items()) if its == kind
        ]
        print(f"{kind:<10}{seconds:7.0f} s   {', '.join(counts)}")
    print(f"{inputs:,} inputs with seed {seed}: {failed} failed")
    sys.exit(1 if failed else 0)


fuzz()
