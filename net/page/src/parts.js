// Small parts that several screens share.

import { chibi, emoteFace, icon, logo } from "./art.js";
import { h } from "./dom.js";
import { secondsLeft, state, update } from "./state.js";
import { emoteNames, namesOf, tr } from "./words.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { Dialog } from "./state.js" */

/** Marks an element whose text a screen reader is told whenever it changes. */
export const SPOKEN = { "data-spoken": "" };

/**
 * A button that is off still takes taps and keeps the focus. The tap before may be about to turn it
 * on, so what it does is decided when its turn in the queue comes.
 * @param {"gold" | "green" | "sand" | "red"} face
 * @param {string} label
 * @param {(() => void) | null} onclick
 * @param {{ icon?: string, small?: string | false, isOff?: boolean, props?: Props }} [options]
 */
export function button(face, label, onclick, options = {}) {
  const props = { type: "button", onclick, "aria-disabled": options.isOff || null };
  return h(
    `button.button.${face}`,
    { ...props, ...options.props },
    options.icon && icon(options.icon),
    h("span", {}, label, options.small && h("small", {}, options.small)),
  );
}

/** @param {string} name @param {string} label @param {() => void} onclick */
export function iconButton(name, label, onclick) {
  const props = { type: "button", onclick, "aria-label": label, class: `is-${name}` };
  return h("button.button.green.square", props, icon(name));
}

/** @param {Dialog["kind"]} kind @param {number} [seat] */
export function openDialog(kind, seat) {
  update({ dialog: { kind, seat, turn: state.view?.round?.turn } });
}

export function menuButton() {
  const props = {
    type: "button",
    onclick: () => openDialog("menu"),
    "aria-label": tr("page-menu"),
  };
  const hasEmotes = state.view?.you !== null;
  return h("button.button.green.square.menu", props, hasEmotes && icon("smile"), icon("dots"));
}

/** A screen outside a game, under the wordmark. @param {string} name @param {string} subtitle @param {Child[]} children */
export function frontScreen(name, subtitle, ...children) {
  const pieces = ["cross", "ring", "ring", "dice"].map(icon);
  return h(
    `div.front.${name}`,
    { key: name },
    h(
      "header",
      {},
      h("div.pieces", {}, pieces),
      h("h1", {}, logo(tr("window-title"))),
      h("p", {}, subtitle),
    ),
    children,
  );
}

/**
 * A figure with a headline beside it.
 * @param {Player | null} player @param {Parameters<typeof chibi>[1]} mood
 * @param {string} title @param {Child[]} details
 */
export function moment(player, mood, title, ...details) {
  return h("div.moment", {}, chibi(player, mood), h("div", {}, h("h2", SPOKEN, title), details));
}

/** The face that a seat has just sent. @param {View} view @param {number} seat */
export function emoteOf(view, seat) {
  const emote = state.emotes.get(seat)?.emote;
  if (!emote) return null;
  const said = tr("page-emote", { name: namesOf(view, seat), emote: emoteNames()[emote] });
  return h("span.bubble", { key: emote }, emoteFace(emote), h("span.unseen", SPOKEN, said));
}

/** Why somebody is not playing their own seat, if they are not. @param {Member | null} member */
export function absenceOf(member) {
  if (member?.has_resigned || member?.presence === "stood-in") {
    return { icon: "robot", label: tr("room-seat-stand-in") };
  }
  return member?.presence === "away" ? { icon: "wifi", label: tr("away") } : null;
}

/** @param {Round} round @param {number} seat */
export function clockOf(round, seat) {
  const clock = round.clocks[seat];
  if (!clock || round.result || !round.waiting.includes(seat)) return null;
  const seconds = secondsLeft(clock);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const props = { role: "timer", "aria-label": tr("page-seconds-left", { seconds }) };
  return h("span.clock", props, icon("clock"), time);
}

/** Why the game stands still, if it is for somebody who is not there. @param {View} view @param {Round} round */
export function holdUp(view, round) {
  if (round.is_paused) return tr("page-paused");
  const away = round.waiting.find((seat) => view.seats[seat]?.presence === "away");
  return away === undefined ? null : tr("page-away", { name: namesOf(view, away) });
}
