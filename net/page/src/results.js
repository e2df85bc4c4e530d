// The end of a round.

import { icon, portrait } from "./art.js";
import { classes, h } from "./dom.js";
import { SPOKEN, absenceOf, button, emoteOf, menuButton, moment, openDialog } from "./parts.js";
import { command } from "./session.js";
import { state, update } from "./state.js";
import { namesOf, numeral, tr } from "./words.js";

const REMATCH = "msg:vote_restart";

/** Who has won, and how the series or the evening stands. @param {View} view @param {Round} round @param {Result} result */
export function resultMoment(view, round, result) {
  const { winners } = result;
  const hasLost = view.you !== null && winners.length > 0 && !winners.includes(view.you);
  const seat = view.you ?? winners.at(0);
  const mood = hasLost ? "sulk" : winners.length ? "cheer" : "idle";
  const shown = moment(
    seat === undefined ? null : view.seats[seat],
    mood,
    headline(view, round, result),
    h("p", SPOKEN, cause(view, round, result)),
    h("p", SPOKEN, standing(view, round, result)),
  );
  return h("div.result", {}, shown);
}

/** @param {View} view @param {Round} round @param {Result} result */
function headline(view, round, { winners }) {
  const values = { names: namesOf(view, ...winners), count: winners.length, round: round.number };
  return view.best_of > 1 ? tr("end-wins-round", values) : tr("end-wins", values);
}

/** @param {View} view @param {Round} round @param {Result} result */
function cause(view, { table }, { forfeited, is_agreed_draw, winners }) {
  if (forfeited !== null) return tr("page-gave-up", { name: namesOf(view, forfeited) });
  if (is_agreed_draw) return tr("page-agreed-draw");
  if (table.game === "qwixx") {
    const seat = table.cards.findIndex((card) => card.had_penalty);
    return seat < 0 ? tr("qwixx-end-lock") : tr("qwixx-end-penalty", { name: namesOf(view, seat) });
  }
  if (!winners.length) {
    return table.cells.includes(".") ? tr("tictactoe-end-repetition") : tr("page-board-full");
  }
  const maker = table.marks[table.cells[table.last ?? 0] === "x" ? 0 : 1];
  return tr("tictactoe-end-misere", { name: namesOf(view, maker), line: table.line });
}

/** @param {View} view @param {Round} round @param {Result} result */
function standing(view, round, { series_winners }) {
  const isSeries = view.best_of > 1;
  if (isSeries && series_winners) {
    const [names, count] = [namesOf(view, ...series_winners), series_winners.length];
    if (count === 1) return tr("end-wins-series", { name: names });
    const isTied = count === 0 || count === view.seats.length;
    return isTied ? tr("end-series-tied") : tr("end-series-shared", { names, count });
  }
  const tally = isSeries ? round.series_wins : round.wins;
  const wins = Math.max(...tally);
  const leaders = [...tally.keys()].filter((seat) => tally[seat] === wins);
  const names = namesOf(view, ...leaders);
  if (!isSeries && tally.reduce((sum, count) => sum + count) < 2) return "";
  if (tally.length > 2) return tr("end-series-leaders", { names, wins, count: leaders.length });
  const score = `${wins}–${Math.min(...tally)}`;
  if (leaders.length === 1) return tr("end-series-lead", { name: names, score });
  return isSeries ? tr("end-series-level", { score }) : tr("page-level", { score });
}

/** @param {View} view @param {Result} result */
export function resultActions(view, result) {
  const { record } = result;
  const save =
    record &&
    button("green", tr("page-save"), () => download(view, record), {
      small: tr("page-save-about"),
    });
  if (state.kept) {
    const label = state.closed ? tr("close") : tr("room-to-lobby");
    return h(
      "footer",
      {},
      save,
      button("gold", label, () => update({ kept: null })),
    );
  }
  const voters = [...view.seats.keys()].filter((seat) => hasVote(view, view.seats[seat]));
  const awaited = voters.filter((seat) => !view.seats[seat]?.has_voted);
  const ready = voters.length - awaited.length;
  const label =
    result.series_winners || view.best_of === 1 ? tr("end-play-again") : tr("end-next-round");
  const again = view.commands.includes(REMATCH)
    ? button("gold", label, () => command(REMATCH), {
        small: ready > 0 && tr("page-rematch-ready", { count: ready }),
      })
    : button("gold", tr("page-rematch-waiting", { names: namesOf(view, ...awaited) }), null, {
        isOff: true,
        props: { class: "wordy" },
      });
  return h("footer", {}, save, view.you !== null && again);
}

/** Whether a rematch needs this player's word. @param {View} view @param {Member | null} member */
function hasVote(view, member) {
  if (!member || member.level) return false;
  return member.presence === "here" || (member.presence === "away" && !view.waits_for_absent);
}

/** @param {View} view @param {string} record */
function download(view, record) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  link.download = `crisscross-${view.rules.split(" ")[0]}.txt`;
  link.click();
  // A phone may ask first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {View} view @param {Round} round @param {QwixxTable} table @param {Result} result */
export function scoresScreen(view, round, table, result) {
  const hasWon = (/** @type {number} */ seat) => Number(result.winners.includes(seat));
  const ranked = [...table.cards.keys()].sort(
    (a, b) => hasWon(b) - hasWon(a) || table.cards[b].score - table.cards[a].score,
  );
  const row = (/** @type {number} */ seat) => {
    const wins = (view.best_of > 1 ? round.series_wins : round.wins)[seat];
    const note =
      absenceOf(view.seats[seat])?.label ?? (wins > 0 && tr("qwixx-wins", { count: wins }));
    const props = { type: "button", class: classes(hasWon(seat) > 0 && "won") };
    return h(
      "li",
      {},
      h(
        "button",
        { ...props, onclick: () => openDialog("card", seat) },
        portrait(view.seats[seat]),
        h("span.name", {}, namesOf(view, seat)),
        hasWon(seat) > 0 && h("span", { role: "img", "aria-label": tr("winner") }, icon("crown")),
        h("small", {}, note),
        h("b", {}, numeral(table.cards[seat].score)),
        icon("forward"),
        emoteOf(view, seat),
      ),
    );
  };
  const actions = resultActions(view, result);
  return h(
    "div.front.scores",
    { key: "scores" },
    h("header", {}, h("h1", {}, tr("qwixx-results")), menuButton()),
    h(
      "section.card",
      {},
      resultMoment(view, round, result),
      h("div", {}, h("ol.ranking", {}, ranked.map(row)), h("p.about", {}, tr("page-see-card"))),
    ),
    actions,
  );
}
