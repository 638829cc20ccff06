// Asks a policy for its move in a worker, so that the page stays alive while it searches.

import { kernel } from "./given.js";
import { choiceOf } from "./session.js";
import { startWorker } from "./workers.js";

/** @import { Choice, Session } from "./page.d.ts" */

/** The worker's side. The policy's memory goes there and back, so that it plays as it does anywhere else.
 * @param {{ save: string, memory: string, policy: string }} question */
export function serveChoice({ save, memory, policy }) {
  const play = kernel.load(save);
  play.remember(memory);
  postMessage({ command: choiceOf(play, policy).command, memory: play.memory() });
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
  ask({ now }, policy, onChoice, onFailure) {
    this.drop();
    const worker = (this.#worker ??= startWorker(this.script));
    this.#isBusy = true;
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      this.#isBusy = false;
      const play = now.play.copy();
      // The policy has faulted, and must do so here too for the page to say where.
      if (data.command === null) return onChoice(choiceOf(play, policy));
      play.remember(data.memory);
      onChoice({ command: data.command, play });
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.drop();
      onFailure();
    };
    worker.postMessage({ task: "choice", save: now.play.save(), memory: now.play.memory(), policy });
  }

  /** A search cannot be interrupted, so its worker is ended. */
  drop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
