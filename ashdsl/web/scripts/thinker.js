// Asks a policy for its move in a worker, so that the page stays alive while it searches.

import { kernel, tunablesWith } from "./given.js";
import { choiceOf } from "./session.js";
import { startWorker } from "./workers.js";

/** @import { Choice, Play, Session } from "./page.d.ts" */

// A playthrough travels as `copy()` takes it, since a save leaves out the policy's dice. They must go
// there and back, for the policy to play as it does anywhere else.

/** @param {Play} play */
function packed(play) {
  return play._call("snapshot");
}

/** @param {Play} like one with the same tunables @param {unknown} state */
function unpacked(like, state) {
  const play = like.copy();
  play._call("restore", [state]);
  return play;
}

/** The worker's side.
 * @param {{ tunables: object, start: unknown[], state: unknown, policy: string }} question */
export function serveChoice({ tunables, start, state, policy }) {
  const { command, play } = choiceOf(unpacked(new kernel.Lab(tunables).start(...start), state), policy);
  postMessage({ command, state: packed(play) });
}

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  #isBusy = false;

  /** @param {string} script the worker's */
  constructor(script) {
    this.script = script;
  }

  /** Drops any earlier question. @param {Session} session @param {string} policy
   * @param {(choice: Choice) => void} onChoice @param {() => void} onFailure */
  ask({ place, now }, policy, onChoice, onFailure) {
    this.drop();
    const worker = (this.#worker ??= startWorker(this.script));
    this.#isBusy = true;
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      this.#isBusy = false;
      onChoice({ command: data.command, play: unpacked(now.play, data.state) });
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.drop();
      onFailure();
    };
    const [tunables, start] = [tunablesWith(place.changes), [place.entry, place.seed, place.test]];
    worker.postMessage({ task: "choice", tunables, start, state: packed(now.play), policy });
  }

  /** A search cannot be interrupted, so its worker is ended. */
  drop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
