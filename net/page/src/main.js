// Loads the words and the art, and draws the state whenever it changes.

import { setArt } from "./art.js";
import { h, patch } from "./dom.js";
import { ignoreSecondTaps } from "./double-tap.js";
import { lobbyScreen } from "./lobby.js";
import { closedScreen, findingCard, findingScreen, joinScreen, tokenScreen } from "./outside.js";
import { banner, closeDialog, dialogContents, timerEdge } from "./overlays.js";
import { SPOKEN } from "./parts.js";
import { qwixxScreen } from "./qwixx.js";
import { scoresScreen } from "./results.js";
import { start } from "./session.js";
import { renderWith, secondsLeft, state, update } from "./state.js";
import { ticTacToeScreen } from "./tictactoe.js";
import { gameName, loadWords, tr } from "./words.js";

const TICK = 200;
const RELOAD_DELAY = 500;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const announcer = /** @type {HTMLElement} */ (document.querySelector("#announcer"));
const wide = matchMedia("(orientation: landscape) and (min-width: 540px)");

/** @type {string[]} */
let spoken = [];
let shownSeconds = "";

/** @param {View} view @param {Round} round */
function gameScreen(view, round) {
  const { table, result } = round;
  if (table.game === "tictactoe") return ticTacToeScreen(view, round, table, wide.matches);
  if (result) return scoresScreen(view, round, table, result);
  return qwixxScreen(view, round, table, wide.matches);
}

function currentScreen() {
  const { view, kept, closed } = state;
  if (kept?.round) return gameScreen(kept, kept.round);
  if (closed) return closedScreen(closed);
  if (!view) return state.needsToken ? tokenScreen() : findingScreen();
  if (!view.is_inside || state.isSitting) return joinScreen(view);
  return view.round ? gameScreen(view, view.round) : lobbyScreen(view);
}

function render() {
  const { view, notice } = state;
  const live = state.kept || state.closed ? null : view;
  const isCutOff = !state.isConnected && (live !== null || state.needsToken);
  patch(main, [
    currentScreen(),
    live && banner(live),
    live && timerEdge(live),
    isCutOff && h("div.outage", {}, findingCard()),
    notice && h("p.notice", { ...SPOKEN, key: notice }, notice),
  ]);
  renderDialog();
  announce();
  document.title = view ? tr("window-title-in-game", { game: gameName(view) }) : tr("window-title");
}

function renderDialog() {
  const view = state.kept ?? state.view;
  const contents = view && state.dialog && dialogContents(view, state.dialog);
  if (!contents) state.dialog = null;
  const kind = state.dialog?.kind;
  // Opening it afresh moves the focus into a question that follows the menu.
  if (dialog.open && dialog.dataset.kind !== kind) dialog.close();
  patch(dialog, [contents && h("div.card", { key: kind }, contents)]);
  dialog.dataset.kind = kind ?? "";
  if (contents && !dialog.open) dialog.showModal();
}

/** Tells a screen reader the sentences that are new. */
function announce() {
  // A moment's reconnecting is not worth a word.
  const selector = state.failures > 1 ? "[data-spoken]" : "[data-spoken]:not(.outage *)";
  const now = [...main.querySelectorAll(selector)].map((node) => node.textContent ?? "");
  const news = now.filter((sentence) => sentence && !spoken.includes(sentence));
  if (news.length) announcer.textContent = news.join(" ");
  spoken = now;
}

function tick() {
  const round = state.view?.round;
  const clocks = round ? [...round.clocks, round.roll_in] : [];
  const seconds = clocks.map((clock) => clock && secondsLeft(clock)).join();
  if (seconds !== shownSeconds) update();
  shownSeconds = seconds;
}

/** Keeps trying, since the page can say nothing without its words. @param {string} file */
async function load(file) {
  for (;;) {
    try {
      return await (await fetch(file)).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RELOAD_DELAY));
    }
  }
}

const [art] = await Promise.all([load("art.json"), loadWords(load)]);
setArt(art);
ignoreSecondTaps();
dialog.addEventListener("close", () => dialog.open || closeDialog());
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
window.addEventListener("resize", () => update());
// WebKit may still give the old answer during `resize`.
wide.addEventListener("change", () => update());
setInterval(tick, TICK);
renderWith(render);
start();
