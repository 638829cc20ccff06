// A feedback loop: its curve, and its two judgements side by side.

import { chartCanvas, drawLoop } from "./chart.js";
import { el } from "./dom.js";
import { tunablesWith } from "./given.js";
import { labWith } from "./lab.js";
import { say, valueText, worded } from "./words.js";

export function loopElement({ loop: name, changes }) {
  const loop = labWith(tunablesWith(changes)).loop(name);
  drawLoop(name, loop);
  const fact = (label, text, mood = "") => el(`div${mood}`, el("dt", say(label)), el("dd", text));
  const isStable = loop.asymptotic === "stable";
  return el(
    "article.loop",
    el("h2", worded(name)),
    chartCanvas(),
    el(
      "dl",
      fact("longRun", say(loop.asymptotic), isStable ? ".wide.won" : ".wide.lost"),
      fact(
        "withinGame",
        say(loop.horizon, loop.settle),
        { pass: ".wide.won", miss: ".wide.lost", na: ".wide" }[loop.horizon],
      ),
      fact("band", isStable ? `${valueText(loop.bandLo)} – ${valueText(loop.bandHi)}` : "—"),
      fact("spare", isStable ? valueText(loop.margin) : "—"),
      fact("lastValue", loop.xEnd === null ? say("overflow") : valueText(loop.xEnd)),
    ),
  );
}
