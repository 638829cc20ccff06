// What the printer writes besides the tables of kernel.js, declared here for linters. It is not part of the output.

export let AT, BINARY, CONSTANTS, FAULTS, OPTIMIZED;
