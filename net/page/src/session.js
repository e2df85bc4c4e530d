// The conversation with the room: finding it, getting in, and passing on what it tells.

import { PORTRAITS, characterOf } from "./art.js";
import { Link } from "./link.js";
import { memory, remember } from "./memory.js";
import { newsBetween } from "./news.js";
import { notify, state, update } from "./state.js";
import { TapQueue } from "./taps.js";
import { called, emoteNames, refusal, tr } from "./words.js";

const PEEK_INTERVAL = 2000;
const EMOTE_TIME = 3500;

const link = new Link({ onOpen: greet, onFrame, onDown });
const taps = new TapQueue((frame, then) => link.send(frame, then));

/** The room that the page is for. Without a token it looks for the app's family table. */
let token = "";
/** @type {string[]} Requests from outside the room, whose answers come in this order. */
let asked = [];
/** Whether somebody has left since the last view. */
let hasSomebodyLeft = false;

export function start() {
  window.addEventListener("hashchange", () => findTable(tokenIn(location.hash)));
  setInterval(() => {
    const isOutside = state.isConnected && !state.view?.is_inside;
    if (isOutside && !asked.length && !document.hidden) peek();
  }, PEEK_INTERVAL);
  findTable(tokenIn(location.hash));
}

/** The token in what was typed or linked to, or nothing. @param {string} text */
export function tokenIn(text) {
  const letters = text.replace(/^.*#|%20|[\s\u2010-\u2015-]/g, "").toUpperCase();
  return /^[A-Z0-9]{6}$/.test(letters) ? letters : "";
}

/** Starts again from the outside. @param {string} [wanted] */
export function findTable(wanted = token) {
  setToken(wanted);
  taps.clear();
  update({ view: null, kept: null, closed: null, dialog: null, problem: "" });
  update({ needsToken: false, isJoining: false, isSitting: false });
  link.start();
}

/** Puts the token in the address too, for a reload to find. @param {string} wanted */
function setToken(wanted) {
  token = wanted;
  const address = location.pathname + location.search + (token && `#${token}`);
  history.replaceState(history.state, "", address);
}

/** Takes a seat as `state.name`, or watches if there is none. */
export function join() {
  update({ problem: "" });
  if (state.view?.is_inside) {
    const player = `${encodedName()} ${state.portrait}`;
    taps.add(
      () => `sit:${player}`,
      (view) => view.you === null,
    );
  } else if (!state.isJoining) {
    update({ isJoining: true });
    if (state.isConnected) greet();
  }
}

/** Makes the move that `lookup` finds, unless the turn has moved on. @param {(table: Round["table"]) => string | null | undefined} lookup */
export function play(lookup) {
  const turn = state.view?.round?.turn;
  taps.add(
    ({ round }) => {
      const move = round && lookup(round.table);
      return move && `play:${turn}:${move}`;
    },
    ({ round, you }) => round !== null && round.turn === turn && round.waiting.includes(you ?? -1),
  );
}

/** Sends one of `view.commands`, unless the room has stopped offering it. @param {string} frame */
export function command(frame) {
  taps.add(
    () => frame,
    (view) => view.commands.includes(frame),
  );
}

/** @param {string} emote */
export function sendEmote(emote) {
  if (state.isConnected) link.send(`emote:${emote}`);
}

export function leave() {
  taps.add(
    () => "exit",
    () => true,
  );
}

/** Leaves a seat that was taken under the wrong name, and forgets that name and its portrait. */
export function leaveAndForget() {
  remember({ name: "", portrait: null });
  update({ name: "" });
  leave();
}

function encodedName() {
  const name = state.name.trim().replace(/[%: ]/g, encodeURIComponent);
  return name === "-" ? "%2D" : name || "-";
}

/** @param {string} verb @param {string} fields */
function ask(verb, fields) {
  asked.push(verb);
  link.send(`${verb}:${fields}`);
}

function greet() {
  ask("hello", `2:${encodedName()}:${state.portrait}:${memory.secret}:${memory.key}`);
  link.send("views");
}

function peek() {
  ask("peek", token || "-");
}

function onWelcome() {
  // A watcher has no place that is kept.
  const wasWatching = memory.token === token && memory.isWatching;
  if (!token) peek();
  else ask(state.isJoining || wasWatching ? "join" : "rejoin", token);
}

/** @param {number} failures */
function onDown(failures) {
  asked = [];
  taps.onDown();
  update({ isConnected: false, failures });
}

/** @param {string} frame */
function onFrame(frame) {
  const [verb, first, second] = frame.split(":", 3);
  if (verb === "view") {
    /** @type {View} */
    const view = JSON.parse(frame.slice("view:".length));
    if (view.is_inside) onView(view);
    else onPeeked(view);
  } else if (verb === "welcome") {
    asked.shift();
    onWelcome();
  } else if (verb === "decline") {
    onDeclined(asked.shift(), first);
  } else if (verb === "closed") {
    onClosed(first);
  } else if (verb === "emote") {
    onEmote(Number(first), second);
  } else if (verb === "left") {
    hasSomebodyLeft = true;
    notify(tr("room-left", { name: called(state.view?.seats[Number(first)]) }));
  } else if (verb === "unsaved") {
    notify(tr("page-unsaved"));
  }
}

/** @param {View} view */
function onPeeked(view) {
  asked.shift();
  if (token) {
    if (!state.view && memory.portrait === null) update({ portrait: freshPortrait(view) });
    update({ view, isConnected: true, needsToken: false, dialog: null });
  } else {
    // This is the family table, where a seat may be waiting already.
    setToken(view.token);
    update({ problem: "" });
    ask("rejoin", token);
  }
}

/** A newcomer is first shown a figure that nobody at the table has. @param {View} view */
function freshPortrait({ seats, profiles }) {
  const taken = [...seats, ...profiles].map((player) => characterOf(player).figure);
  const isFree = (/** @type {number} */ portrait) =>
    !taken.includes(characterOf({ name: "", portrait }).figure);
  return [state.portrait, ...PORTRAITS].find(isFree) ?? state.portrait;
}

/** @param {View} view */
function onView(view) {
  const before = state.view?.is_inside ? state.view : null;
  if (!before || !state.isConnected || before.you !== view.you) {
    const you = view.you === null ? null : view.seats[view.you];
    if (you && you.portrait !== null) update({ name: you.name, portrait: you.portrait });
    remember({ token, isWatching: !you, name: state.name, portrait: state.portrait });
    update({ isSitting: false, problem: "" });
  }
  const news = before && newsBetween(before, view);
  if (news) notify(news);
  // The menu would cover the question, and its items move up when one is asked.
  if (view.offer && !before?.offer && state.dialog?.kind === "menu") update({ dialog: null });
  // The last turn's news would cover the result.
  if (view.round?.result && !before?.round?.result && state.notice !== tr("page-unsaved"))
    update({ notice: "" });
  if (view.round) update({ kept: null, isSitting: false });
  else if (hasSomebodyLeft && before?.round?.result) update({ kept: before, dialog: null });
  asked = [];
  hasSomebodyLeft = false;
  update({ view, viewTime: performance.now(), isConnected: true });
  update({ isJoining: false, needsToken: false });
  taps.onView(view);
}

/** @param {string | undefined} request @param {string} reason */
function onDeclined(request, reason) {
  const wasInside = token !== "" && memory.token === token;
  if (!request) {
    if (state.isSitting) update({ problem: refusal(reason) });
    else notify(refusal(reason));
  } else if (request === "hello") {
    // Only the name can be at fault. Without one the room can at least be looked at.
    update({ isJoining: false, problem: tr("page-name-needed") });
    if (!state.name) return onClosed(reason);
    update({ name: "" });
    greet();
  } else if (reason === "banned") {
    onClosed(reason);
  } else if (reason === "not now") {
    // An older connection of ours has overtaken this one.
    link.start();
  } else if (reason === "room id is invalid" && (wasInside || state.view)) {
    onClosed("closed");
  } else if (reason === "too many guesses" && state.view && !wasInside) {
    update({ isConnected: true, isJoining: false, problem: refusal(reason) });
  } else if (request === "peek" || reason === "room id is invalid") {
    // A wrong token is dropped, since asking again would use up this address's guesses.
    if (token) update({ typedToken: token, problem: refusal(reason) });
    setToken("");
    update({ view: null, isConnected: true, needsToken: true, isJoining: false });
  } else {
    if (wasInside) remember({ token: "" });
    if (wasInside || request === "join") update({ problem: refusal(reason) });
    taps.clear();
    update({ isJoining: false });
    peek();
  }
}

/** @param {string} why */
function onClosed(why) {
  // The tab that has taken over still needs to remember the room.
  if (why !== "replaced") remember({ token: "" });
  if (why === "exited") return findTable();
  const result = why !== "replaced" && state.view?.round?.result ? state.view : null;
  taps.clear();
  link.stop();
  update({ closed: why, kept: state.kept ?? result, dialog: null });
}

/** @param {number} seat @param {string} emote */
function onEmote(seat, emote) {
  if (!Object.hasOwn(emoteNames(), emote)) return;
  const shown = { emote };
  state.emotes.set(seat, shown);
  update();
  setTimeout(() => {
    if (state.emotes.get(seat) === shown) state.emotes.delete(seat);
    update();
  }, EMOTE_TIME);
}
