// A Qwixx card of any sheet: to look at, or to tap.

import { icon, portrait } from "./art.js";
import { classes, h } from "./dom.js";
import { emoteOf } from "./parts.js";
import { play } from "./session.js";
import { boxOf, list, namesOf, numeral, tr } from "./words.js";

/** @import { Child } from "./dom.js" */

/** What is printed on every card. */
export const PENALTY_COST = 5;
const PENALTY_BOXES = 4;
const CROSSES_TO_LOCK = 5;

/** Each colour has a shape, for those who cannot tell them apart. @type {Record<string, string>} */
export const SHAPES = { red: "heart", yellow: "star", green: "triangle", blue: "diamond" };

/** Makes the move that `lookup` finds among the choices. @param {(choice: Choice) => string | null | undefined} lookup */
export function choose(lookup) {
  play((table) => (table.game === "qwixx" && table.choice ? lookup(table.choice) : null));
}

/**
 * The taps that the card offers. The room would also swap the white cross for a colour cross that
 * cannot follow it, but that sum's button is off, and so is its box.
 * @param {Choice} choice
 */
export function cardTaps({ taps, colour }) {
  const onButtons = colour.flat().map((sum) => sum.tap?.cross);
  return taps.filter((tap) => tap.is_white || onButtons.includes(tap.cross));
}

/** A sentence on what a tap gives up. @param {QwixxTable} table @param {Tap} tap */
export function costOf(table, tap) {
  const subject = tr("qwixx-box-name", boxOf(table, tap.cross));
  const values = { subject, count: tap.skips.length, numbers: list(tap.skips.map(String)) };
  if (tap.skips.length > 4) {
    return tap.locks ? tr("qwixx-locks-and-skips-many", values) : tr("qwixx-skips-many", values);
  }
  return tap.locks ? tr("qwixx-locks-and-skips", values) : tr("qwixx-skips", values);
}

/**
 * The holder, their penalties and their score.
 * @param {View} view @param {QwixxTable} table @param {number} seat @param {Child[]} middle
 */
export function cardHead(view, table, seat, ...middle) {
  const { score, penalties } = table.cards[seat];
  const gain = seat === view.you ? table.choice?.gain : 0;
  const boxes = Array.from({ length: PENALTY_BOXES }, (_, box) =>
    h("span", { class: classes(box < penalties && "taken") }, box < penalties && icon("cross")),
  );
  const label = tr("page-penalties", { count: penalties });
  return h(
    "div.card-head",
    {},
    portrait(view.seats[seat]),
    h("span.name", {}, namesOf(view, seat)),
    h("div.middle", {}, middle),
    h("span.penalties", { role: "img", "aria-label": label }, boxes),
    h(
      "span.score",
      {},
      h("span.unseen", {}, tr("qwixx-score")),
      numeral(score),
      gain ? h("small", {}, `+${gain}`) : null,
    ),
    emoteOf(view, seat),
  );
}

/**
 * @param {View} view @param {QwixxTable} table @param {number} seat
 * @param {boolean} isLarge Whether there is room to tap a box, and for small print.
 */
export function cardRows(view, table, seat, isLarge) {
  const isOwn = seat === view.you;
  const taps = isOwn && table.choice ? cardTaps(table.choice) : [];
  const rows = table.rows.map((row, place) => {
    const { boxes, crosses, has_lock, points } = table.cards[seat].rows[place];
    const isMixed = new Set(row.colours).size > 1;
    const cells = row.numbers.map((number, column) => {
      const cross = `${column},${row.index}`;
      const colour = row.colours[column];
      const tap = taps.find((it) => it.cross === cross);
      const look = lookOf(table, isOwn, cross, boxes[column], tap);
      const isShut = row.is_locked && look === "open";
      const name = tr("qwixx-box-name", { colour: colour ?? "bonus", number });
      const about = tr("qwixx-cell", { state: isShut ? "skipped" : look });
      const props = {
        class: classes(look, isShut && "shut"),
        "aria-label": tr("control-part", { whole: name, part: about }),
      };
      const face = [
        h("span.number", {}, String(number)),
        (look === "crossed" || look === "picked") && icon("cross"),
        isMixed && colour && h("span.shape", {}, icon(SHAPES[colour])),
        isLarge && tap?.is_picked && h("span.pencil", {}, icon("pencil")),
        isLarge && look === "litcolour" && h("span.die-badge"),
      ];
      const onclick = () => choose((now) => cardTaps(now).find((it) => it.cross === cross)?.play);
      const tappable = { type: "button", onclick, "aria-disabled": !tap, tabindex: tap ? 0 : -1 };
      // A small box is no button, since a large one repeats it, but people tap it all the same.
      const box =
        isLarge && isOwn
          ? h("button.box", { ...props, ...tappable, title: tap && costOf(table, tap) }, face)
          : h("span.box", { ...props, role: "img", onclick: tap ? onclick : null }, face);
      return h("span.slot", { class: colour }, box);
    });
    const label = tr("page-row", { crosses, points, state: row.is_locked ? "locked" : "open" });
    const own = Math.min(boxes.split("x").length - 1, CROSSES_TO_LOCK);
    const progress = `${own}/${CROSSES_TO_LOCK}`;
    const end = h(
      "span.lock",
      { class: classes(has_lock && "won"), role: "img", "aria-label": label },
      icon(has_lock ? "cross" : own < CROSSES_TO_LOCK || row.is_locked ? "lock" : "unlock"),
      isLarge && !has_lock && h("small", {}, row.is_locked ? tr("qwixx-row-shut") : progress),
    );
    return h(
      "div.row",
      { class: classes(!row.colour && "bonus", row.is_locked && "locked", isMixed && "mixed") },
      h("span.slot.start", { class: row.colours[0] }, rowShape(row, isMixed)),
      cells,
      h("span.slot.end", { class: row.colour }, row.colour && end),
    );
  });
  const label = tr("page-card-of", { name: namesOf(view, seat) });
  return h(
    "div.rows",
    { class: isLarge ? "large" : "small", role: "group", "aria-label": label },
    rows,
  );
}

/** @param {SheetRow} row @param {boolean} isMixed */
function rowShape(row, isMixed) {
  if (!row.colour) return icon("sparkle");
  return !isMixed && icon(SHAPES[row.colour]);
}

/**
 * One of the states in the message `qwixx-cell`.
 * @param {QwixxTable} table @param {boolean} isOwn @param {string} cross @param {string} letter
 * @param {Tap | undefined} tap
 */
function lookOf(table, isOwn, cross, letter, tap) {
  if (letter === "x") return "crossed";
  if (letter === "-") return "skipped";
  if (isOwn && table.picked.includes(cross)) return "picked";
  if (tap) return tap.is_white ? "litwhite" : "litcolour";
  return isOwn && table.choice?.given_up.includes(cross) ? "atrisk" : "open";
}
