// What lies over a screen: the menu and its questions, a rival's card, offers and the timer's edge.

import { emoteFace } from "./art.js";
import { PENALTY_COST, cardHead, cardRows, choose } from "./card.js";
import { h } from "./dom.js";
import { SPOKEN, button, moment, openDialog } from "./parts.js";
import { command, leave, sendEmote } from "./session.js";
import { state, timeLeft, update } from "./state.js";
import { boxNames, emoteNames, namesOf, settingsOf, tr } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Dialog } from "./state.js" */

/** The others are rewards, which only the app gives. */
const FREE_EMOTES = 6;

export function closeDialog() {
  update({ dialog: null });
}

/** @param {() => void} action */
function closing(action) {
  return () => {
    closeDialog();
    action();
  };
}

/**
 * The contents of a dialog, or null if the game has moved on from it.
 * @param {View} view @param {Dialog} dialog @returns {Child[] | null}
 */
export function dialogContents(view, dialog) {
  const { round } = view;
  const qwixx = round?.table.game === "qwixx" ? round.table : null;
  const resign = view.commands.find((frame) => frame.startsWith("resign"));
  switch (dialog.kind) {
    case "menu":
      return menu(view);
    case "card":
      return qwixx && rivalCard(view, qwixx, dialog.seat ?? 0);
    case "penalty": {
      if (!qwixx?.choice || qwixx.choice.confirm || round?.turn !== dialog.turn) return null;
      const count = qwixx.cards[view.you ?? 0].penalties;
      const about = tr("page-penalty-about", { cost: PENALTY_COST, count });
      const pass = () => choose((choice) => choice.pass);
      return question(tr("page-penalty-title"), about, tr("page-penalty-take"), pass);
    }
    case "resign": {
      if (!resign) return null;
      const about = view.seats.length > 2 ? tr("page-resign-stand-in") : tr("room-leave-loss");
      return question(tr("page-resign-title"), about, tr("page-resign"), () => command(resign));
    }
    case "leave":
      return question(tr("room-leave-title"), costOfLeaving(view), tr("room-leave"), leave);
  }
}

/** @param {View} view */
function costOfLeaving({ round, you }) {
  if (you === null) return tr("page-leave-watching");
  if (!round || round.result) return tr("room-leave-over");
  return round.table.game === "qwixx" ? tr("room-leave-stand-in") : tr("room-leave-loss");
}

/** @param {string} title @param {string} about @param {string} yes @param {() => void} action */
function question(title, about, yes, action) {
  return [
    h("div", { id: "dialog-title" }, moment(null, "surprised", title, h("p", {}, about))),
    h("footer", {}, button("sand", tr("cancel"), closeDialog), button("red", yes, closing(action))),
  ];
}

/** @param {View} view */
function menu(view) {
  const emotes = Object.entries(emoteNames())
    .slice(0, FREE_EMOTES)
    .map(([emote, name]) =>
      h(
        "button",
        { type: "button", onclick: closing(() => sendEmote(emote)) },
        emoteFace(emote),
        name,
      ),
    );
  const item = (/** @type {string} */ frame) => {
    const [verb, field] = frame.split(":");
    const send = closing(() => command(frame));
    if (verb === "resign") {
      return button("sand", tr("page-resign"), () => openDialog("resign"), { icon: "shield" });
    } else if (verb === "stand_in") {
      const name = namesOf(view, Number(field));
      return button("sand", tr("page-stand-in", { name }), send, { icon: "robot" });
    } else if (frame === "offer:draw") {
      return button("sand", tr("page-offer-draw"), send, { icon: "swap" });
    }
    return (
      frame === "offer:take-back" && button("sand", tr("page-ask-back"), send, { icon: "undo" })
    );
  };
  const isIn = !state.closed;
  return [
    h("h2", { id: "dialog-title" }, view.you === null ? tr("page-watching") : tr("page-menu")),
    isIn && view.you !== null && h("div.emotes", {}, emotes),
    h(
      "div.items",
      {},
      state.kept ? [] : view.commands.map(item),
      isIn && button("sand", tr("room-leave"), () => openDialog("leave"), { icon: "exit" }),
    ),
    h(
      "p.about",
      {},
      [tr("room-token", { token: view.token }), ...settingsOf(view).facts].join(" · "),
    ),
    h("footer", {}, button("gold", tr("close"), closeDialog)),
  ];
}

/** @param {View} view @param {QwixxTable} table @param {number} seat */
function rivalCard(view, table, seat) {
  if (!table.cards[seat]) return null;
  const { last_crosses, had_penalty } = table.cards[seat];
  const crossed = tr("qwixx-rival-crossed", { boxes: boxNames(table, last_crosses) });
  const nothing = had_penalty ? tr("qwixx-rival-penalty") : tr("qwixx-rival-passed");
  return [
    h("h2.unseen", { id: "dialog-title" }, tr("page-card-of", { name: namesOf(view, seat) })),
    cardHead(view, table, seat),
    cardRows(view, table, seat, false),
    table.turn > 1 && h("p.about", {}, last_crosses.length ? crossed : nothing),
    h("footer", {}, button("gold", tr("close"), closeDialog)),
  ];
}

/** An offer, or a win to claim. It leaves the board in view, and moves nothing under a finger. @param {View} view */
export function banner(view) {
  const has = (/** @type {string} */ frame) => view.commands.includes(frame);
  const [yes, no] = ["answer:1", "answer:0"].map((frame) => () => command(frame));
  const strip = (/** @type {string} */ text, /** @type {Child[]} */ ...buttons) =>
    h("section.banner", { key: text }, h("p", SPOKEN, text), buttons);
  if (view.offer && has("answer:1")) {
    const values = { kind: view.offer.kind, name: namesOf(view, view.offer.by) };
    const answers = [button("sand", tr("offer-no"), no), button("gold", tr("offer-yes"), yes)];
    return strip(tr("page-offer", values), ...answers);
  }
  if (has("answer:0")) return strip(tr("page-offer-waiting"), button("sand", tr("cancel"), no));
  const claim = button("gold", tr("room-claim"), () => command("claim"));
  return has("claim") && strip(tr("room-overdue-title"), claim);
}

/** A glow round the page, which warms as your time runs out. @param {View} view */
export function timerEdge({ round, you, timer }) {
  const clock = you !== null && round?.waiting.includes(you) && round.clocks[you];
  if (!clock || !timer) return null;
  const share = timeLeft(clock) / timer;
  const level = [1 / 2, 1 / 4, 1 / 12].filter((limit) => share <= limit).length;
  return h("div.edge", { class: `level-${level}` });
}
