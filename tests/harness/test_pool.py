import json
import random
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from ashdsl.harness import process
from ashdsl.harness.kernel import Kernel, KernelError, Refusal
from ashdsl.harness.pool import Pool
from ashdsl.harness.summary import Job, Mark, Summary
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.targets import TARGETS

LADDER = Compilation.open(Path(__file__).with_name("ladder.ash"))


@pytest.fixture(params=list(TARGETS))
def kernel(request):
    return LADDER.kernel(request.param)


def test_a_trace_gives_each_step_its_own_reason_and_lines(pool, kernel):
    trace = pool.play(kernel, Playthrough("ladder", 3, commands=("c", "leap", "打", "c")), detailed=True)
    assert [step.reason for step in trace.steps] == [None, "tooLow", "unknownCommand", None]
    assert [len(step.lines) for step in trace.steps] == [1, 0, 0, 1]
    assert str(trace.lines[0]) == f"向导: 上 {json.loads(trace.steps[0].digest)['height']} 级 🪜"
    assert (trace.status.rejects, trace.digest) == (2, trace.steps[-1].digest)


def test_a_test_starts_from_its_given(pool, kernel):
    trace = pool.play(kernel, Playthrough("ladder", commands=("c", "c"), test="started"))
    assert (trace.expects, len(trace.steps), trace.status.phase) == ((True, False), 1, "over")


def test_a_session_ends_where_its_policy_does(pool, kernel):
    session = pool.session(kernel, Playthrough("ladder", 5))
    assert [option["reason"] for option in session.view()["options"]] == [None, "tooLow"]
    played = pool.play(kernel, Playthrough("ladder", 5, policies=("steady",)), True)
    assert tuple(session.send(step.command) for step in played.steps) == played.steps
    assert session.trace() == played


def test_sums_do_not_depend_on_the_split_the_order_or_the_target(pool, kernel):
    job = Job(kernel, "heights", range(1, 401), {"params.trap": 7})
    counted = []
    whole = pool.summary(job, counted.append)
    assert sum(counted) == 400
    assert whole.fault_count > 10 and len(whole.faults) == 10
    blocks = list(pool.summaries(job.blocks(40)))
    random.Random(1).shuffle(blocks)
    assert Summary.merged(blocks) == whole
    runs = dict(pool.each_run(job))
    assert list(runs) == list(job.runs)
    assert Summary.merged(runs.values()) == whole
    with Pool(1) as single:
        assert single.summary(replace(job, kernel=LADDER.kernel("py"))) == whole


def test_a_fault_in_a_study_is_the_fault_of_that_playthrough(pool, kernel):
    tunables = {"params.trap": 7}
    first = pool.summary(Job(kernel, "heights", range(1, 50), tunables)).faults[0]
    fault = pool.play(kernel, Playthrough("ladder", first.run, tunables, policies=("steady",))).fault
    assert (fault.code, fault.site) == ("divisionByZero", first.site)
    if kernel.target == "py":
        assert LADDER.site(fault.calls[-1]).text == "slip"


def test_each_job_of_a_sweep_has_its_own_tunables(pool, kernel):
    plan = pool.plan(kernel, "heights", {})
    wins = next(row.slot for row in plan.rows if row.metric == "wins")
    jobs = [Job(kernel, "heights", range(1, 31), {"params.goal": goal}) for goal in (1, 25) * 20]
    assert [summary.slots[wins].total for summary in pool.summaries(jobs)] == [30, 0] * 20
    assert Mark("runs", "") in plan.marks
    assert pool.summary(Job(kernel, "heights", range(0))) == Summary()


def test_recordings_replay_to_the_same_sums(pool, kernel):
    seeds = range(1, 31)
    played = (Playthrough("ladder", seed, policies=("steady",)) for seed in seeds)
    replaying = TARGETS[kernel.target](replace(LADDER.program, replays=True))
    job = Job(Kernel(kernel.target, replaying), "heights", seeds)
    assert pool.summary(replace(job, recordings=tuple(pool.recordings(kernel, played)))) == pool.summary(job)


def test_blocks_keep_the_runs_of_a_seed_together():
    blocks = Job(Kernel("py", ""), "study", range(2, 16)).blocks(3, unit=2)
    assert [block.runs for block in blocks] == [range(2, 6), range(6, 10), range(10, 16)]


def test_memory_does_not_grow_with_the_runs(pool):
    def peak(runs):
        tracemalloc.start()
        pool.summary(Job(LADDER.kernel("js"), "heights", range(runs)))
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)
    assert peak(3_000_000) < peak(30_000) + 100_000


def test_the_pool_goes_on_after_a_stream_is_dropped(pool):
    job = Job(LADDER.kernel("js"), "heights", range(10**9))
    assert next(pool.each_run(job))[0] == 0
    assert pool.summary(job.part(0, 5)).slots[0].count == 5


def test_a_refusal_is_told_from_a_broken_kernel(pool, kernel):
    with pytest.raises(KernelError, match="nowhere") as refusal:
        pool.play(kernel, Playthrough("nowhere"))
    with pytest.raises(KernelError, match="SyntaxError") as failure:
        pool.play(replace(kernel, text=kernel.text + "\n)"), Playthrough("ladder"))
    assert (refusal.type, failure.type) == (Refusal, KernelError)
    assert len(str(failure.value)) < 1500


def test_kernels_are_evicted(monkeypatch):
    monkeypatch.setattr(process, "KERNELS_KEPT", 2)
    text = (
        "import os\nclass Lab:\n def __init__(s, _): pass\n def loop(s, _): return dict(series=[os.getpid()])"
    )
    with Pool(1) as pool:
        kernels = [Kernel("py", f"{text} # {number}") for number in (0, 0, 1, 0)]
        pids = [next(pool.loops(kernel, "", [{}], series=True)).series for kernel in kernels]
    assert pids[0] == pids[1] == pids[2] != pids[3]
