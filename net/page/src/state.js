// All that the screens are drawn from.

import { PORTRAITS } from "./art.js";
import { memory } from "./memory.js";

/**
 * @typedef {object} Dialog
 * @property {"menu" | "card" | "penalty" | "resign" | "leave"} kind
 * @property {number} [seat] Whose card it shows.
 * @property {string} [turn] The turn that it was opened in.
 */

const NOTICE_TIME = 4000;

export const state = {
  /** @type {View | null} */
  view: null,
  /** When the view came, which its clocks count from. */
  viewTime: 0,
  /** @type {View | null} A result that the room has moved on from, until it is dismissed. */
  kept: null,
  /** @type {string | null} Why the page no longer has its place. */
  closed: null,
  isConnected: false,
  /** Tries to connect that have failed in a row. */
  failures: 0,
  needsToken: false,
  isJoining: false,
  /** Whether a watcher is filling in a name to take a seat with. */
  isSitting: false,
  /** What is wrong with the token or the name. */
  problem: "",
  notice: "",
  /** @type {Map<number, { emote: string }>} By seat. */
  emotes: new Map(),
  /** @type {Dialog | null} */
  dialog: null,
  /** @type {{ turn: string, cell: number } | null} A tap on the board that does not count yet. */
  preview: null,
  typedToken: "",
  name: memory.name,
  portrait: memory.portrait ?? PORTRAITS[Math.floor(Math.random() * PORTRAITS.length)],
};

let render = () => {};
let isStale = false;
let noticeTimer = 0;

/** @param {() => void} renderer */
export function renderWith(renderer) {
  render = renderer;
  update();
}

/** Changes the state, and draws it once the event at hand is dealt with. @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (isStale) return;
  isStale = true;
  queueMicrotask(() => {
    isStale = false;
    render();
  });
}

/** Shows a sentence for a few seconds. @param {string} notice */
export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => update({ notice: "" }), NOTICE_TIME);
  update({ notice });
}

/** In milliseconds. @param {Clock} clock */
export function timeLeft(clock) {
  return Math.max(0, clock.left - (clock.is_running ? performance.now() - state.viewTime : 0));
}

/** Rounded up, so that 0 is shown only when the time is over. @param {Clock} clock */
export function secondsLeft(clock) {
  return Math.ceil(timeLeft(clock) / 1000);
}
