// node kernel.mjs KERNEL STUDY [FIRST] RUNS. The checksum adds up what the study observes: the first
// aggregate's total, twice the second's, and so on.

import { pathToFileURL } from "node:url";
import { report } from "./timing.mjs";

const [path, study, ...numbers] = process.argv.slice(2);
const [runs, first = 1] = numbers.map(Number).reverse();
const { Lab } = await import(pathToFileURL(path));
const lab = new Lab();
const marks = lab.plan(study).marks.length;

await report((count) => {
  const { slots } = lab.run(study, first, first + count - 1);
  const observed = slots.filter(([slot]) => slot >= marks);
  return observed.reduce((sum, [slot, , total]) => sum + (slot - marks + 1) * Number(total), 0);
}, runs);
