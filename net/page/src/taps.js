// Taps wait in line. What one means depends on those before it, such as a second cross on the
// first, so each is looked up only in the view that has answered the last.

/** @typedef {(view: View) => string | null | undefined | false} Lookup Gives the command, if any. */
/** @typedef {{ lookup: Lookup, holds: (view: View) => boolean }} Waiting */

export class TapQueue {
  /** @type {Waiting[]} */
  #waiting = [];
  /** @type {View | null} Null while the page is not in its place. */
  #view = null;
  #isSent = false;
  #send;

  /** @param {(command: string, then: () => void) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Lookup} lookup
   * @param {(view: View) => boolean} holds Whether the moment that the tap was meant for is still on.
   */
  add(lookup, holds) {
    this.#waiting.push({ lookup, holds });
    this.#next();
  }

  /** @param {View} view */
  onView(view) {
    this.#view = view;
    this.#next();
  }

  /** An unanswered command stays first in line, and is sent again if it still holds. */
  onDown() {
    this.#view = null;
    this.#isSent = false;
  }

  clear() {
    this.onDown();
    this.#waiting = [];
  }

  #next() {
    while (this.#view && !this.#isSent && this.#waiting.length) {
      const tap = this.#waiting[0];
      const command = tap.holds(this.#view) && tap.lookup(this.#view);
      if (!command) {
        this.#waiting.shift();
        continue;
      }
      // Looked up a second time, a cross that did arrive would be rubbed out.
      tap.lookup = () => command;
      this.#isSent = true;
      this.#send(command, () => {
        if (this.#waiting[0] !== tap) return;
        this.#waiting.shift();
        this.#isSent = false;
        this.#next();
      });
    }
  }
}
