// The Qwixx table. Upright, the card is an overview above buttons; wide, the card itself is tapped.

import { dieImage, icon, portrait } from "./art.js";
import { PENALTY_COST, SHAPES, cardHead, cardRows, cardTaps, choose } from "./card.js";
import { classes, h } from "./dom.js";
import {
  SPOKEN,
  absenceOf,
  button,
  clockOf,
  emoteOf,
  holdUp,
  menuButton,
  moment,
  openDialog,
} from "./parts.js";
import { play } from "./session.js";
import { secondsLeft } from "./state.js";
import { sumButtons } from "./sums.js";
import { boxNames, namesOf, numeral, tr } from "./words.js";

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {string} [detail]
 * @property {string} [countdown] A detail that changes every second, and so is not read out.
 * @property {number} seat Whom it is about.
 * @property {"think" | "wave" | "idle"} mood
 */

/** @param {View} view @param {Round} round @param {QwixxTable} table @param {boolean} isWide */
export function qwixxScreen(view, round, table, isWide) {
  // A watcher follows the roller's card.
  const holder = view.you ?? table.roller;
  const others = [...table.cards.keys()].filter((seat) => seat !== holder);
  const prompt = promptOf(view, round, table);
  const clock = clockOf(round, holder);
  const ownRoll =
    table.roller === view.you && h("span.own-roll", {}, icon("dice"), tr("page-your-roll"));
  const roller = h("span.name", {}, tr("page-roll-of", { name: namesOf(view, table.roller) }));
  const line = h(
    "p.prompt",
    {},
    h("span", SPOKEN, prompt.title),
    " ",
    prompt.countdown ?? h("span", SPOKEN, prompt.detail),
  );
  return h(
    "div.game.qwixx",
    { key: "qwixx", class: classes(isWide && "wide", table.rows.length > 4 && "tall") },
    h(
      "nav.rivals",
      { class: `of-${others.length}` },
      others.map((seat) => rival(view, round, table, seat)),
      !isWide && menuButton(),
    ),
    h(
      "div.top",
      {},
      dice(table, isWide && h("span.whose", {}, ownRoll || roller)),
      isWide && menuButton(),
    ),
    h(
      "section.card",
      {},
      cardHead(view, table, holder, isWide ? line : !clock && ownRoll, clock),
      cardRows(view, table, holder, isWide),
      !isWide && h("div.below", {}, below(view, table, prompt)),
    ),
    h("footer", {}, actions(view, table, isWide)),
  );
}

/** @param {View} view @param {Round} round @param {QwixxTable} table @param {number} seat */
function rival(view, round, table, seat) {
  const { score } = table.cards[seat];
  const isDue = round.waiting.includes(seat);
  const activity =
    table.phase === "rolling"
      ? isDue && { icon: "dice", label: tr("qwixx-rival-rolling") }
      : isDue
        ? { icon: "dots", label: tr("qwixx-rival-choosing") }
        : { icon: "check", label: tr("qwixx-rival-done") };
  const status = absenceOf(view.seats[seat]) ?? activity;
  const name = namesOf(view, seat);
  const whole = tr("page-card-score", { name, score });
  const label = status ? tr("control-part", { whole, part: status.label }) : whole;
  return h(
    "button.rival",
    { type: "button", "aria-label": label, onclick: () => openDialog("card", seat) },
    portrait(view.seats[seat]),
    h("span.name", {}, name),
    h("b", {}, numeral(score)),
    h("span.status", { class: status ? `is-${status.icon}` : null }, status && icon(status.icon)),
    emoteOf(view, seat),
  );
}

/** @param {QwixxTable} table @param {import("./dom.js").Child} extra */
function dice(table, extra) {
  const die = (/** @type {string} */ colour, /** @type {number} */ place) => {
    const face = table.dice?.[place] ?? null;
    const hasLeft = table.rows.some((row) => row.is_locked && row.colour === colour);
    const alt = face && !hasLeft ? tr("page-die", { colour, face }) : "";
    return h(
      "span.die",
      { class: classes(colour, hasLeft && "gone", face !== null && "thrown") },
      h("img", { src: dieImage(colour, hasLeft ? null : face), alt }),
      colour in SHAPES && icon(hasLeft ? "lock" : SHAPES[colour]),
    );
  };
  const sum = h("b", {}, table.white_sum === null ? "?" : String(table.white_sum));
  return h(
    "div.dice",
    {},
    ["white", "white"].map(die),
    h("span.white-sum", {}, sum, h("small", {}, tr("qwixx-white-sum"))),
    Object.keys(SHAPES).map((colour, place) => die(colour, place + 2)),
    extra,
  );
}

/** @param {View} view @param {Round} round @param {QwixxTable} table @returns {Prompt} */
function promptOf(view, round, table) {
  const { choice, roller } = table;
  if (choice) return { ...choosing(view, table, choice), seat: roller, mood: "idle" };
  const detail = holdUp(view, round) ?? undefined;
  const name = namesOf(view, roller);
  if (table.phase === "rolling") {
    const isOwn = roller === view.you;
    const first = isOwn ? tr("page-first-roll-own") : tr("page-first-roll", { name });
    const later = isOwn ? tr("qwixx-prompt-your-roll") : tr("qwixx-prompt-roll", { name });
    const seconds = round.roll_in?.is_running && !detail ? secondsLeft(round.roll_in) : null;
    const countdown =
      seconds === null ? undefined : tr("qwixx-prompt-roll-in", { seconds: Math.max(1, seconds) });
    const title = table.turn <= 1 ? first : later;
    return { title, detail, countdown, seat: roller, mood: "wave" };
  }
  const { waiting } = round;
  const names = namesOf(view, ...waiting);
  const title = tr("qwixx-prompt-waiting", { names, count: waiting.length });
  const seat = waiting[0] ?? roller;
  return { title, detail: detail ?? ownPass(view, round, table), seat, mood: "think" };
}

/** @param {View} view @param {Round} round @param {QwixxTable} table */
function ownPass({ you, seats }, round, table) {
  if (you === null || seats[you]?.has_resigned || round.waiting.includes(you)) return undefined;
  if (table.phase !== "white" || table.picked.length) return undefined;
  return you === table.roller
    ? tr("page-passed-roller", { cost: PENALTY_COST })
    : tr("page-passed");
}

/** @param {View} view @param {QwixxTable} table @param {Choice} choice */
function choosing(view, table, choice) {
  const sum = table.white_sum ?? 0;
  if (table.picked.length && choice.confirm) {
    const title = tr("qwixx-prompt-picked", { boxes: boxNames(table, table.picked) });
    const mayAdd =
      table.picked.length < 2 && cardTaps(choice).some((tap) => !tap.is_white && !tap.is_picked);
    return { title, detail: mayAdd ? tr("page-add-colour") : tr("qwixx-prompt-confirm") };
  }
  if (!choice.taps.length) {
    if (choice.pass_costs)
      return { title: tr("qwixx-prompt-nothing-fits", { cost: PENALTY_COST }) };
    const title =
      table.phase === "colour"
        ? tr("qwixx-prompt-no-colour")
        : tr("qwixx-prompt-no-white", { sum });
    return { title, detail: tr("qwixx-prompt-pass-soon") };
  }
  if (table.phase === "colour") {
    return { title: tr("qwixx-prompt-choose-again"), detail: tr("qwixx-prompt-colour-or-pass") };
  }
  return table.roller === view.you
    ? { title: tr("qwixx-prompt-your-roll"), detail: tr("page-cross-roller", { sum }) }
    : { title: tr("page-cross-white", { sum }), detail: tr("page-free-pass") };
}

/** What stands under an upright card. @param {View} view @param {QwixxTable} table @param {Prompt} prompt */
function below(view, table, prompt) {
  if (table.choice) {
    const spoken = h("p.unseen", SPOKEN, prompt.title, " ", prompt.detail);
    return [spoken, ...sumButtons(view, table, table.choice)];
  }
  const detail = prompt.countdown ? h("p", {}, prompt.countdown) : h("p", SPOKEN, prompt.detail);
  return [
    moment(view.seats[prompt.seat], prompt.mood, prompt.title, detail, lastChoice(view, table)),
  ];
}

/** What the holder has just done. @param {View} view @param {QwixxTable} table */
function lastChoice(view, table) {
  if (view.you === null || (table.phase === "rolling" && table.turn <= 1)) return null;
  const card = table.cards[view.you];
  const isOver = table.phase === "rolling";
  const crosses = isOver ? card.last_crosses : table.picked;
  if (isOver && card.had_penalty) {
    return h("p.pill.bad", SPOKEN, icon("warning"), tr("page-penalty-own", { cost: PENALTY_COST }));
  }
  if (!crosses.length) return null;
  const boxes = boxNames(table, crosses);
  return h("p.pill.good", {}, icon("check"), tr("page-crossed", { boxes }));
}

/** @param {View} view @param {QwixxTable} table @param {boolean} isWide */
function actions(view, table, isWide) {
  if (view.you === null) return [h("p.company", {}, tr("page-watching"))];
  if (view.seats[view.you]?.has_resigned) return [h("p.company", {}, tr("page-you-resigned"))];
  const { choice } = table;
  // A penalty is asked about first, unless there is no way round it.
  const pass = () =>
    choice?.pass_costs && choice.taps.length
      ? openDialog("penalty")
      : choose((now) => (now.confirm || (now.pass_costs && now.taps.length) ? null : now.pass));
  const rubOut = () => choose(({ taps }) => taps.find((tap) => tap.is_picked)?.play);
  const takeBack = () => table.picked.forEach(rubOut);
  const small = choice?.pass_costs && tr("qwixx-pass-cost", { cost: PENALTY_COST });
  const roll = () => play((now) => (now.game === "qwixx" ? now.roll : null));
  const confirm = () => choose((now) => now.confirm);
  return [
    choice?.confirm
      ? button("green", tr("qwixx-take-back"), takeBack)
      : button("green", tr("qwixx-pass"), pass, { small, isOff: !choice }),
    table.roll
      ? button("gold", tr("qwixx-roll"), roll, { icon: "dice" })
      : button("gold", tr("qwixx-confirm"), confirm, {
          icon: isWide ? undefined : "check",
          isOff: !choice?.confirm,
        }),
  ];
}
