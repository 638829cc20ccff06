// node lighthouse.mjs INKJS RUNS: random playthroughs, with the dice of ashdsl's `random` policy.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { report } from "../timing.mjs";
import { policyDice } from "./dice.mjs";

const [inkjs, runs] = process.argv.slice(2);
const { Compiler } = await import(pathToFileURL(inkjs));
const story = new Compiler(readFileSync(new URL("lighthouse.ink", import.meta.url), "utf8")).Compile();

function playthrough(seed) {
  story.ResetState();
  const below = policyDice(seed);
  for (story.ContinueMaximally(); story.currentChoices.length; story.ContinueMaximally()) {
    story.ChooseChoiceIndex(below(story.currentChoices.length));
  }
  const { ending, affection, oil, coins } = story.variablesState;
  return 1000 * ending + affection + oil + coins;
}

await report((count) => {
  let checksum = 0;
  for (let seed = 1; seed <= count; seed++) checksum += playthrough(seed);
  return checksum;
}, Number(runs));
