"""The line `targets`, and `--target`, on the command line."""

from ashdsl.backends.lua import printer
from tests.parity.targets import build_text

KERNEL = "generated/minimal/kernel.lua"


def test_build_writes_checks_and_removes_a_named_kernel(project, monkeypatch):
    spec = project.example("minimal")
    project.append(spec, "targets lua")
    built = project.json("build")
    assert (built["summary"]["parity"]["targets"], built["warnings"]) == (["py", "js", "wasm", "lua"], [])
    assert (
        project.json("verify", spec, "--runs", 4, "--kernels", "generated/minimal")["summary"]["targets"][-1]
        == "lua"
    )
    project.replace(KERNEL, '"enemyHp": 20', '"enemyHp": 120')
    assert "py and lua differ" in project.run("verify", spec, "--kernels", "generated/minimal", code=1).err
    project.run("build")

    files = project.files()
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(project.root))
        (warning,) = project.json("build", "--check")["warnings"]
        assert (warning["code"], warning["target"]) == ("NOT_CHECKED", "lua")
        assert "set ASHDSL_LUA" in project.run("run", spec, "--target", "lua", code=1).err
    assert project.files() == files

    project.replace(spec, "targets lua", "")
    assert project.json("build")["summary"]["removed"] == [KERNEL]
    project.write(KERNEL, "-- mine")
    assert project.json("build")["summary"]["removed"] == []


def test_a_named_kernel_that_differs_stops_the_build(project, monkeypatch):
    spec = project.example("minimal")
    project.append(spec, "targets lua\nset params.enemyHp = 4242")
    real = printer.print_kernel
    monkeypatch.setattr(printer, "print_kernel", lambda program: real(program).replace("4242", "4243"))
    assert "py and lua differ" in project.run("build", code=1).err
    assert project.files() == {}


def test_results_are_the_same_on_lua(project, monkeypatch):
    monkeypatch.setenv("ASHDSL_LUA", "lua5.4")
    spec = project.example("lighthouse")
    for command in (("run", spec, "--policy", "random"), ("measure", spec)):
        assert project.json(*command, "--target", "lua") == project.json(*command)


def test_targets_is_still_a_name():
    spec = build_text(
        "kind targets { n = 1 }\ntargets lua { n = 2 }\ntargets cs\nstate { targets = lua.n }"
    ).spec
    assert spec.targets == ("cs",)
