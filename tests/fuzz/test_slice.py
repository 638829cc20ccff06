"""A seeded slice of the fuzzer."""

import pytest

from tests.fuzz.campaign import Campaign


@pytest.mark.parametrize(("kind", "count"), [("spec", 35), ("sheet", 60), ("recording", 100), ("save", 100)])
def test_no_traceback_hang_or_disagreement(kind, count, tmp_path, monkeypatch):
    monkeypatch.setenv("ASHDSL_CACHE", str(tmp_path))
    campaign = Campaign(1, (kind,))
    for finding in campaign.findings(range(count)):
        repeat = f"python -m tests.fuzz --kind {kind} --first {finding.number} --inputs 1"
        pytest.fail(f"{repeat}\n{finding.trace}")
    assert campaign.outcomes[kind, "refused"] and campaign.outcomes[kind, "run"]
