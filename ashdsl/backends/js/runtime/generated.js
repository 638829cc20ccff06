// What the generated part of kernel.js defines, declared here for linters. It is not part of the output.

export let State, Params, clearZones;
export let MAX_INT, MAX_SEED, MAX_PIECES, MAX_STEPS, INDEX_CAP, ARITY, MINSTD, DEFAULT_ENTRY;
export let TUNABLES, NAMES, SITES, CLASSES, PARAMS, KINDS, MEMBERS, DESIGNS, VARIABLES, ARRAYS, ZONES, COMMANDS;
export let derive, begin, dispatch, list_legal, choose_command, active_seat, forget_removed, is_consistent;
export let make_digest, make_status, make_view, check_expects, plan_study, run_study, sample_study, run_loop;
