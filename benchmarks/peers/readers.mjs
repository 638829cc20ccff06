// node readers.mjs INKJS STORY RUNS: random readers under inkjs. It prints the knots that they reach, as JSON.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

const [folder = "", file = "", runs = ""] = process.argv.slice(2);
const { Compiler, CompilerOptions } = createRequire(join(resolve(folder), "package.json"))("inkjs/full");

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replace(/^\uFEFF/, "");
const files = {
  /** @param {string} name */
  ResolveInkFilename: (name) => resolve(dirname(file), name),
  LoadInkFileContents: read,
};
const story = new Compiler(read(file), new CompilerOptions(null, [], true, () => {}, files)).Compile();
story.allowExternalFunctionFallbacks = true;

/** @type {Record<string, number>} */
const reached = Object.fromEntries([...story.mainContentContainer.namedContent.keys()].map((knot) => [knot, 0]));
let random = 1;
const start = performance.now();
for (let run = 1; run <= Number(runs); run++) {
  story.ResetState();
  story.state.storySeed = run;
  for (story.ContinueMaximally(); story.currentChoices.length; story.ContinueMaximally()) {
    random = (random * 48271) % 2147483647;
    story.ChooseChoiceIndex(Math.floor((random / 2147483647) * story.currentChoices.length));
  }
  for (const [knot, count] of Object.entries(reached)) {
    if (story.state.VisitCountAtPathString(knot) > 0) reached[knot] = count + 1;
  }
}
console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, reached }));
