// The screens before a seat and after it: finding the table, joining, and a closed room.

import { PORTRAITS, characterOf, chibi, icon, portrait } from "./art.js";
import { h } from "./dom.js";
import { memory } from "./memory.js";
import { SPOKEN, button, frontScreen, moment } from "./parts.js";
import { findTable, join, tokenIn } from "./session.js";
import { state, update } from "./state.js";
import { called, gameName, isolated, list, tr } from "./words.js";

const NAME_LETTERS = 24;
const FAILURES_BEFORE_ADVICE = 7;

/** Fae, looking for the room. */
export function findingCard() {
  return h(
    "section.card.sky.finding",
    {},
    moment(
      null,
      "think",
      tr("page-finding"),
      h("p", {}, tr("page-finding-causes")),
      state.view?.is_inside && state.view.you !== null && h("p", {}, tr("page-seat-safe")),
    ),
    state.failures >= FAILURES_BEFORE_ADVICE && h("p.advice", SPOKEN, tr("page-finding-advice")),
  );
}

export function findingScreen() {
  return frontScreen("searching", tr("slogan"), findingCard());
}

/** @param {() => void} submit */
function submitting(submit) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
}

/** @param {Event} event */
function fieldOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

function problem() {
  const props = { ...SPOKEN, id: "problem" };
  return state.problem && h("p.problem", props, icon("warning"), h("span", {}, state.problem));
}

export function tokenScreen() {
  const onsubmit = submitting(() => {
    const token = tokenIn(state.typedToken);
    if (token) findTable(token);
    else update({ problem: tr("page-token-malformed") });
  });
  const field = h("input.token", {
    id: "token",
    value: state.typedToken,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: false,
    enterkeyhint: "go",
    "aria-describedby": "problem",
    oninput: (/** @type {Event} */ event) => update({ typedToken: fieldOf(event).value }),
  });
  return frontScreen(
    "asking",
    tr("slogan"),
    h(
      "form",
      { onsubmit },
      h(
        "section.card",
        {},
        moment(null, "wave", tr("page-which-table"), h("p", {}, tr("page-token-about"))),
        h("label", { for: "token" }, tr("join-token")),
        h("div.field", {}, field),
        problem(),
      ),
      h("footer", {}, button("gold", tr("page-find"), null, { props: { type: "submit" } })),
    ),
  );
}

/** @param {View} view */
export function tableTitle(view) {
  const game = gameName(view);
  return view.host ? tr("page-table-of", { game, name: called({ name: view.host }) }) : game;
}

/** @param {View} view */
export function freeSeats(view) {
  return view.stage === "lobby" ? view.seats.filter((member) => !member).length : 0;
}

/** @param {View} view */
function company(view) {
  return h(
    "p.company",
    {},
    h(
      "span",
      {},
      view.seats.map((member) => member && portrait(member)),
    ),
    tr("page-free-seats", { count: freeSeats(view) }),
  );
}

/** Also for a watcher who is taking a seat. @param {View} view */
export function joinScreen(view) {
  if (!freeSeats(view)) return fullScreen(view);
  const onsubmit = submitting(() => {
    if (state.name.trim()) return join();
    update({ problem: tr("page-name-needed") });
    document.getElementById("name")?.focus();
  });
  const options = { icon: "check", isOff: state.isJoining, props: { type: "submit" } };
  return frontScreen(
    "joining",
    tableTitle(view),
    h(
      "form",
      { onsubmit },
      h(
        "section.card",
        {},
        view.profiles.length ? profiles(view) : stage(),
        nameField(view),
        problem(),
        portraitChoice(),
      ),
      company(view),
      h(
        "footer",
        {},
        state.isSitting && button("green", tr("back"), () => update({ isSitting: false })),
        button("gold", tr("page-join"), null, options),
      ),
    ),
  );
}

function stage() {
  const you = { name: state.name, portrait: state.portrait };
  const pieces = h("div.pieces", {}, ["cross", "dice", "dice", "cross"].map(icon));
  return h("div.stage", { "--tint": characterOf(you).tint }, pieces, chibi(you, "wave"));
}

/** @param {View} view */
function profiles(view) {
  const choice = (/** @type {Profile} */ player) => {
    const onclick = () => {
      update({ name: player.name, portrait: player.portrait ?? 0 });
      join();
    };
    const face = player.name === memory.name ? "known" : null;
    return h(
      "button.button.sand",
      {
        type: "button",
        onclick,
        class: face,
        key: player.name,
        disabled: player.is_seated || null,
      },
      portrait(player),
      h("span.name", {}, isolated(player.name)),
    );
  };
  return h("div.profiles", {}, h("h2", {}, tr("page-who")), view.profiles.map(choice));
}

/** @param {View} view */
function nameField(view) {
  const oninput = (/** @type {Event} */ event) => {
    const field = fieldOf(event);
    const letters = [...field.value];
    if (letters.length > NAME_LETTERS) field.value = letters.slice(0, NAME_LETTERS).join("");
    update({ name: field.value, problem: "" });
  };
  return [
    h("label", { for: "name" }, view.profiles.length ? tr("page-new-name") : tr("your-name")),
    h(
      "div.field",
      {},
      h("input", {
        id: "name",
        value: state.name,
        dir: "auto",
        autocomplete: "off",
        autocapitalize: "words",
        autocorrect: "off",
        spellcheck: false,
        enterkeyhint: "done",
        "aria-describedby": "problem",
        oninput,
      }),
      h("small", { "aria-hidden": true }, `${[...state.name].length} / ${NAME_LETTERS}`),
    ),
  ];
}

function portraitChoice() {
  const chosen = characterOf({ name: "", portrait: state.portrait }).figure;
  const choice = (/** @type {number} */ number) => {
    const player = { name: "", portrait: number };
    const { figure } = characterOf(player);
    const input = h("input", {
      type: "radio",
      name: "portrait",
      checked: figure === chosen,
      "aria-label": tr("page-figure", { figure }),
      onchange: () => update({ portrait: number }),
    });
    return h("label", {}, input, portrait(player), h("span.tick", {}, icon("check")));
  };
  const legend = h("legend", {}, tr("your-picture"));
  return h("fieldset", {}, legend, h("div.portraits", {}, PORTRAITS.map(choice)));
}

/** @param {View} view */
function fullScreen(view) {
  const title = view.stage === "lobby" ? tr("page-full") : tr("page-started");
  const about = view.may_watch ? tr("page-may-watch") : tr("page-wait-for-seat");
  const away = view.seats.filter((member) => member && member.presence !== "here");
  const names = list(away.map(called), "disjunction");
  const wayBack = away.length > 0 && h("p.advice", SPOKEN, tr("page-other-browser", { names }));
  return frontScreen(
    "full",
    tableTitle(view),
    h("section.card", {}, moment(null, "surprised", title, h("p", {}, about)), wayBack, problem()),
    company(view),
    h("footer", {}, view.may_watch && button("gold", tr("page-watch"), join, { icon: "people" })),
  );
}

/** @param {string} why */
export function closedScreen(why) {
  /** @type {Record<string, string>} */
  const reasons = {
    "host left": tr("page-host-left"),
    removed: tr("page-removed"),
    banned: tr("page-banned"),
    idle: tr("page-idle"),
    replaced: tr("net-replaced"),
  };
  const isReplaced = why === "replaced";
  const lost = why === "removed" || why === "banned" ? tr("page-not-seated") : tr("room-closed");
  const title = isReplaced ? tr("page-elsewhere") : lost;
  const about = h("p", SPOKEN, reasons[why] ?? tr("page-closed"));
  const again = isReplaced
    ? button("gold", tr("page-play-here"), () => findTable())
    : button("gold", tr("page-find"), () => findTable(why === "removed" ? undefined : ""));
  return frontScreen(
    "closed",
    tr("slogan"),
    h("section.card.sky", {}, moment(null, isReplaced ? "surprised" : "sulk", title, about)),
    h("footer", {}, again),
  );
}
