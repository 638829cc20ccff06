// The designer's tools reach past the kernel's public interface, and only here. Play does not.

import { kernel } from "./given.js";

/** For studies, loops, the values of formulas, and a test's `given`. @param {object} tunables */
export function labWith(tunables) {
  return new kernel.Lab(tunables);
}
