// Lets policies move: the rival, the one in the designer's panel, and the one that gives hints.

import { spec } from "./given.js";
import { choiceOf } from "./session.js";
import { Thinker } from "./thinker.js";

/** @import { Choice, Session } from "./page.d.ts" */
/** @typedef {"rival" | "panel" | "hint"} Purpose */

const MOST_RIVAL_MOVES = 2000;
const FINISH_MILLISECONDS = 2000;

export class Bots {
  /** What the worker is busy with. @type {{ policy: string, purpose: Purpose } | null} */
  thought = null;
  /** For the present moment. @type {{ policy: string, command: string | null } | null} */
  hint = null;
  /** The phrase for why a policy did not move. @type {"policyDone" | "botFailed" | null} */
  trouble = null;
  /** The panel's policy, and how many moves it has still to make. */
  #orders = { policy: "", count: 0 };
  #thinker;
  #onThought;

  /** @param {string} script the worker's @param {(purpose: Purpose) => void} onThought called as each ends */
  constructor(script, onThought) {
    this.#thinker = new Thinker(script);
    this.#onThought = onThought;
  }

  /** Whether the panel's policy is waiting to make a move. */
  get hasOrders() {
    return this.#orders.count > 0;
  }

  /** The playthrough has changed, so all that was asked about it is dropped.
   * @param {Session | null} session */
  startOver(session) {
    this.#forget();
    this.#orders.count = 0;
    if (session) this.#play(session);
  }

  /** Makes that many moves for the person.
   * @param {Session} session @param {string} policy @param {number} count */
  follow(session, policy, count) {
    const isOtherPolicy = this.thought?.purpose === "panel" && this.thought.policy !== policy;
    this.#orders = { policy, count };
    if (this.thought && this.thought.purpose !== "hint" && !isOtherPolicy) return;
    this.#forget();
    this.#play(session);
  }

  /** Stops the panel's policy. A rival goes on. */
  pause() {
    this.#orders.count = 0;
    if (this.thought?.purpose === "panel") this.#forget();
  }

  /** The copy on which it chooses is thrown away, and the policy's dice with it.
   * @param {Session} session @param {string} policy */
  advise(session, policy) {
    if (this.thought || this.hint) return;
    this.trouble = null;
    const note = (/** @type {Choice} */ { command }) => void (this.hint = { policy, command });
    if (spec.slowPolicies.includes(policy)) this.#think(session, policy, "hint", note);
    else note(choiceOf(session.now.play.copy(), policy));
  }

  #forget() {
    this.#thinker.drop();
    this.thought = this.hint = this.trouble = null;
  }

  /** Goes on until it is a person's move, or a policy has to think. @param {Session} session */
  #play(session) {
    const until = performance.now() + FINISH_MILLISECONDS;
    let rivalMoves = 0;
    while (!session.done) {
      const { rival } = session.place;
      const isRival = rival !== null && session.isRivalsMove(session.now.status);
      rivalMoves = isRival ? rivalMoves + 1 : 0;
      if (isRival ? rivalMoves > MOST_RIVAL_MOVES : !this.hasOrders || performance.now() > until) break;
      const [policy, purpose] = /** @type {[string, Purpose]} */ (
        isRival ? [rival, "rival"] : [this.#orders.policy, "panel"]
      );
      if (spec.slowPolicies.includes(policy)) {
        const goOn = (/** @type {Choice} */ choice) =>
          this.#take(session, choice, purpose) && this.#play(session);
        return this.#think(session, policy, purpose, goOn);
      }
      if (!this.#take(session, choiceOf(session.now.play.copy(), policy), purpose)) break;
    }
    this.#orders.count = 0;
  }

  /** False if the policy had no move.
   * @param {Session} session @param {Choice} choice @param {Purpose} purpose */
  #take(session, choice, purpose) {
    if (purpose === "panel") this.#orders.count--;
    if (session.take(choice)) return true;
    this.#orders.count = 0;
    if (!session.done) this.trouble = "policyDone";
    return false;
  }

  /** @param {Session} session @param {string} policy @param {Purpose} purpose
   * @param {(choice: Choice) => void} use */
  #think(session, policy, purpose, use) {
    const end = (/** @type {Choice | null} */ choice = null) => {
      this.thought = null;
      if (choice) use(choice);
      else [this.trouble, this.#orders.count] = ["botFailed", 0];
      this.#onThought(purpose);
    };
    this.thought = { policy, purpose };
    this.#thinker.ask(session, policy, end, end);
  }
}
