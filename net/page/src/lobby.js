// The lobby, where everybody says that they are ready.

import { icon, portrait } from "./art.js";
import { classes, h } from "./dom.js";
import { freeSeats, tableTitle } from "./outside.js";
import { SPOKEN, absenceOf, button, emoteOf, frontScreen, menuButton } from "./parts.js";
import { command, leaveAndForget } from "./session.js";
import { update } from "./state.js";
import { called, namesOf, settingsOf, tr } from "./words.js";

/** @param {View} view */
export function lobbyScreen(view) {
  const { facts, about } = settingsOf(view);
  const seats = view.seats.map((member, seat) => seatRow(view, member, seat));
  return frontScreen(
    "lobby",
    tableTitle(view),
    h(
      "section.card",
      {},
      h(
        "ul.facts",
        {},
        facts.map((fact) => h("li", {}, fact)),
      ),
      h("p.about", {}, about),
      h("ul.seats", { "aria-label": tr("lobby-seats") }, seats),
      view.you !== null && notMe(namesOf(view, view.you)),
      view.watchers > 0 && h("p.about", {}, tr("page-watchers", { count: view.watchers })),
    ),
    h("p.company", SPOKEN, status(view)),
    h("footer", {}, menuButton(), ...actions(view)),
  );
}

/** @param {string} name */
function notMe(name) {
  const options = { icon: "undo", props: { class: "wordy" } };
  return button("sand", tr("page-not-me", { name }), leaveAndForget, options);
}

/** @param {View} view @param {Member | null} member @param {number} seat */
function seatRow(view, member, seat) {
  if (!member) {
    return h("li.free", {}, h("span.portrait", {}, icon("person")), tr("lobby-free-seat"));
  }
  const readiness = member.is_ready
    ? { icon: "check", label: tr("lobby-seat-ready") }
    : { icon: "dots", label: tr("lobby-seat-unready") };
  const absence = absenceOf(member);
  const badge = absence ?? readiness;
  return h(
    "li",
    { class: classes(seat === view.you && "own") },
    portrait(member),
    h("span.name", {}, called(member)),
    seat === view.you && h("small", {}, tr("lobby-you")),
    h(
      "span.pill",
      { class: classes(member.is_ready && !absence && "good") },
      icon(badge.icon),
      badge.label,
    ),
    emoteOf(view, seat),
  );
}

/** @param {View} view */
function status(view) {
  const unready = [...view.seats.keys()].filter((seat) => view.seats[seat]?.is_ready === false);
  if (view.you === null) return tr("page-watching");
  if (view.commands.includes("start")) return tr("lobby-press-start");
  if (view.commands.includes("ready:1")) return tr("lobby-press-ready");
  if (unready.length) return tr("lobby-waiting-for-ready", { names: namesOf(view, ...unready) });
  if (view.seats.filter(Boolean).length < 2) return tr("page-waiting-for-players");
  if (view.is_family_table) return tr("page-waiting-for-computer");
  return view.host
    ? tr("lobby-waiting-for-start", { name: called({ name: view.host }) })
    : tr("page-waiting-for-host");
}

/** @param {View} view */
function actions(view) {
  const has = (/** @type {string} */ frame) => view.commands.includes(frame);
  const ready = has("ready:1")
    ? button("gold", tr("lobby-ready"), () => command("ready:1"), { icon: "check" })
    : has("ready:0") && button("green", tr("page-not-ready"), () => command("ready:0"));
  const maySit = view.you === null && freeSeats(view) > 0;
  return [
    ready,
    has("start") && button("gold", tr("start"), () => command("start"), { icon: "play" }),
    maySit && button("gold", tr("page-sit"), () => update({ isSitting: true, problem: "" })),
  ];
}
