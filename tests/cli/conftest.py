import contextlib

import pytest

from ashdsl.cli import workers
from ashdsl.harness.pool import Pool


@pytest.fixture(scope="session")
def warm_pool():
    with Pool() as pool:
        yield pool


@pytest.fixture(autouse=True)
def warm_workers(warm_pool, monkeypatch):
    """Commands run in this process share their workers, since starting those is most of their cost."""

    def pool(jobs, cluster):
        return Pool(jobs, cluster) if jobs or cluster else contextlib.nullcontext(warm_pool)

    monkeypatch.setattr(workers, "Pool", pool)
