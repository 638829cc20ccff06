// node thinker.mjs KERNEL POLICY. For each line "SEED WORD…" it prints the policy's move there.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [path, policy] = process.argv.slice(2);
const { Lab } = await import(pathToFileURL(path).href);
const lab = new Lab();

for await (const line of createInterface({ input: process.stdin })) {
  const [seed, ...words] = line.split(" ");
  const play = lab.start(null, Number(seed));
  for (const word of words) play.send(word);
  console.log(play.choose(policy));
}
