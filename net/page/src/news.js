// What has happened between two views that a glance at the new one would miss.

import { boxNames, namesOf, tr } from "./words.js";

/** Some sentences, or none. @param {View} before @param {View} after */
export function newsBetween(before, after) {
  const [was, now] = [before.round, after.round];
  if (!was && !now) {
    const settings = (/** @type {View} */ view) => [view.rules, view.best_of, view.timer].join();
    return settings(before) === settings(after) ? "" : tr("room-game-changed");
  }
  if (!was || !now || was.result || now.result) return "";
  const news = [];
  if (now.timeouts > was.timeouts) news.push(tr("page-timed-out"));
  after.seats.forEach((member, seat) => {
    const name = namesOf(after, seat);
    const old = before.seats[seat];
    if (member?.has_resigned && !old?.has_resigned) news.push(tr("page-resigned", { name }));
    if (member?.presence === "stood-in" && old?.presence !== "stood-in") {
      news.push(tr("page-stood-in", { name }));
    }
  });
  // A move that is taken back gives the round a new number in its turns.
  if (was.number === now.number && parseInt(was.turn) !== parseInt(now.turn)) {
    news.push(tr("page-taken-back"));
  }
  if (was.table.game === "qwixx" && now.table.game === "qwixx") {
    news.push(...qwixxNews(after, was.table, now.table));
    if (was.turn === now.turn) news.push(...displacement(was.table, now.table));
  }
  return news.join(" ");
}

/** Why a new white cross has rubbed out the colour cross. @param {QwixxTable} was @param {QwixxTable} now */
function displacement(was, now) {
  const lost = was.choice?.taps.find((tap) => tap.is_picked && !tap.is_white)?.cross;
  const added = now.choice?.taps.find((tap) => tap.is_picked && tap.is_white)?.cross;
  if (!lost || !added || now.picked.includes(lost) || was.picked.includes(added)) return [];
  const [colour, white] = [lost, added].map((cross) => boxNames(now, [cross]));
  return [tr("qwixx-white-first", { colour, white })];
}

/** @param {View} view @param {QwixxTable} was @param {QwixxTable} now */
function qwixxNews(view, was, now) {
  const seats = [...now.cards.keys()];
  const locks = now.rows.flatMap(({ is_locked, colour }, row) => {
    if (!is_locked || was.rows[row].is_locked || !colour) return [];
    const lockers = seats.filter((seat) => now.cards[seat].rows[row].has_lock);
    const names = namesOf(view, ...lockers);
    return [
      tr("qwixx-row-locked", { names, count: lockers.length }),
      tr("qwixx-die-leaves", { colour }),
    ];
  });
  const penalties = seats
    .filter((seat) => seat !== view.you && now.cards[seat].penalties > was.cards[seat].penalties)
    .map((seat) => tr("page-penalty-of", { name: namesOf(view, seat) }));
  return [...locks, ...penalties];
}
