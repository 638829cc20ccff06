// node thinker.mjs KERNEL POLICY. For each line "SEED WORD…" it prints the policy's move there, and its seconds.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { processorSeconds } from "./timing.mjs";

const [path, policy] = process.argv.slice(2);
const { Lab } = await import(pathToFileURL(path).href);
const lab = new Lab();

for await (const line of createInterface({ input: process.stdin })) {
  const [seed, ...words] = line.split(" ");
  const play = lab.start(null, Number(seed));
  for (const word of words) play.send(word);
  const began = processorSeconds();
  console.log(play.choose(policy), processorSeconds() - began);
}
