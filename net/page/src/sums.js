// The buttons of an upright Qwixx page: one in a fixed place for each sum, saying what it skips.

import { icon, portrait } from "./art.js";
import { SHAPES, choose, costOf } from "./card.js";
import { classes, h } from "./dom.js";
import { boxOf, namesOf, tr } from "./words.js";

/** @param {View} view @param {QwixxTable} table @param {Choice} choice */
export function sumButtons(view, table, choice) {
  const isPicked = (/** @type {SumButton} */ { tap }) => tap?.is_picked;
  const [hasWhite, hasColour] = [choice.white.some(isPicked), choice.colour.flat().some(isPicked)];
  const rubOut = tr("page-rub-out");
  const white = choice.white.map((sum, place) =>
    sumButton(view, table, sum, (it) => it.white[place]),
  );
  // Equal white dice make the same sums.
  const rows = table.dice?.[0] === table.dice?.[1] ? choice.colour.slice(0, 1) : choice.colour;
  const colour = rows.flatMap((sums, die) =>
    sums.map((sum, place) => sumButton(view, table, sum, (it) => it.colour[die]?.[place])),
  );
  const whiteHint = hasWhite ? rubOut : tr("page-cross-or-pass");
  if (!colour.length) {
    const roller = h(
      "div.roller",
      {},
      portrait(view.seats[table.roller]),
      h(
        "div",
        {},
        h("h2", {}, tr("page-roll-of", { name: namesOf(view, table.roller) })),
        h("p", {}, choice.taps.length ? tr("page-free-pass") : tr("qwixx-prompt-pass-soon")),
      ),
    );
    return [roller, group(null, tr("page-white-sum"), whiteHint, white)];
  }
  const colourHint = hasColour ? rubOut : hasWhite ? tr("page-one-more") : tr("page-cross-one");
  return [
    white.length
      ? group(1, tr("page-white-sum"), hasWhite ? rubOut : tr("page-cross-one"), white)
      : h("p.again", {}, tr("qwixx-prompt-choose-again")),
    group(white.length ? 2 : null, tr("page-colour-sum"), colourHint, colour),
  ];
}

/** @param {number | null} step @param {string} title @param {string} hint @param {import("./dom.js").Child[]} buttons */
function group(step, title, hint, buttons) {
  return h(
    "div.sums",
    { role: "group", "aria-label": title },
    h("h3", {}, step ? h("span.step", {}, String(step)) : null, title, h("small", {}, hint)),
    buttons,
  );
}

/**
 * @param {View} view @param {QwixxTable} table @param {SumButton} sum
 * @param {(choice: Choice) => SumButton | undefined} find The same button in a later view.
 */
function sumButton(view, table, sum, find) {
  const { colour, number, tap } = sum;
  const caption = tap ? skipsOf(tap) : whyNot(view, table, sum);
  const whole =
    number === null ? tr("qwixx-entry-die", { colour }) : tr("qwixx-box-name", { colour, number });
  const isBonus = tap !== null && boxOf(table, tap.cross).colour === "bonus";
  return h(
    "button.sum",
    {
      type: "button",
      class: classes(colour, tap?.is_picked && "picked"),
      "aria-label": tap ? costOf(table, tap) : tr("control-part", { whole, part: caption }),
      "aria-pressed": tap?.is_picked,
      "aria-disabled": !tap,
      onclick: () => choose((choice) => find(choice)?.tap?.play),
    },
    h(
      "span.what",
      {},
      icon(SHAPES[colour]),
      number !== null && h("span.number", {}, String(number)),
      isBonus && icon("sparkle"),
      tap?.is_picked ? icon("cross") : tap?.locks && icon("lock"),
    ),
    h("small", { class: classes(tap?.skips.length === 0 && "free") }, caption),
    tap?.is_picked && h("span.pencil", {}, icon("pencil")),
  );
}

/** @param {Tap} tap */
function skipsOf({ skips }) {
  const [count, first, last] = [skips.length, skips[0] ?? 0, skips.at(-1) ?? 0];
  const isRun = skips.every((number, place) => !place || Math.abs(number - skips[place - 1]) === 1);
  if (count > 2 && isRun) return tr("page-skips-run", { first, last });
  return tr("page-skips", { count, first, last });
}

/** Why a sum cannot be crossed, from what the card shows. @param {View} view @param {QwixxTable} table @param {SumButton} sum */
function whyNot(view, table, { colour, number, is_used }) {
  if (number === null) return tr("page-sum-no-die");
  if (is_used) return tr("page-sum-used");
  for (const [place, row] of table.rows.entries()) {
    const column = row.numbers.findIndex((it, at) => it === number && row.colours[at] === colour);
    if (column < 0) continue;
    if (row.is_locked) return tr("page-sum-locked");
    const isOpen = table.cards[view.you ?? 0].rows[place].boxes[column] === ".";
    if (!isOpen) continue;
    return column === row.numbers.length - 1 ? tr("page-sum-too-soon") : tr("page-sum-white-first");
  }
  return tr("page-sum-gone");
}
