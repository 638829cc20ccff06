// node kernel.mjs KERNEL STUDY RUNS. The checksum is the sum of all that the study's metrics observe.

import { pathToFileURL } from "node:url";
import { report } from "./timing.mjs";

const [path, study, runs] = process.argv.slice(2);
const { Lab } = await import(pathToFileURL(path));
const lab = new Lab();
const marks = lab.plan(study).marks.length;

await report((count) => {
  const { slots } = lab.run(study, 1, count);
  return slots.filter(([slot]) => slot >= marks).reduce((sum, [, , total]) => sum + Number(total), 0);
}, Number(runs));
