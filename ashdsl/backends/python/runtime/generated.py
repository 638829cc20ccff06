"""What the generated part of `sim.py` defines, declared here for linters. It is not part of the output."""

from typing import Any

State: Any
Params: Any

MAX_INT: int
MAX_SEED: int
MAX_PIECES: int
MAX_STEPS: int
INDEX_CAP: int
ARITY: int
MINSTD: bool
DEFAULT_ENTRY: str | None
TUNABLES: dict[str, Any]
NAMES: dict[str, list[Any]]
SITES: dict[str, dict[str, int]]
CLASSES: list[tuple[Any, Any]]
PARAMS: list[list[Any]]
KINDS: list[list[Any]]
MEMBERS: list[list[Any]]
DESIGNS: list[list[Any]]
VARIABLES: list[list[Any]]
ARRAYS: list[list[Any]]
ZONES: list[list[Any]]
COMMANDS: list[list[Any]]

derive: Any
begin: Any
dispatch: Any
list_legal: Any
choose_command: Any
active_seat: Any
forget_removed: Any
is_consistent: Any
make_digest: Any
make_status: Any
make_view: Any
check_expects: Any
plan_study: Any
run_study: Any
sample_study: Any
run_loop: Any
