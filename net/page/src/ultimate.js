// The small boards of Ultimate, which lie over the squares. `boards` has a letter for each.

import { classes, h } from "./dom.js";
import { tr } from "./words.js";

/** The small board that the next mark must go in, if there is no choice. @param {string} boards */
function required(boards) {
  const first = boards.indexOf("*");
  return first >= 0 && first === boards.lastIndexOf("*") ? first : null;
}

/** Whether the next mark may go in the small board of `cell`. @param {string} boards @param {number} cell */
export function isLit(boards, cell) {
  return boards[Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)] === "*";
}

/** @param {string} boards */
export function whereToPlay(boards) {
  const board = required(boards);
  if (board === null) return tr("ultimate-play-anywhere");
  return tr("ultimate-play-in", { place: tr("tictactoe-place", { number: board + 1 }) });
}

/** @param {string} boards @param {number[]} next Those to which the previewed move would send. */
export function smallBoards(boards, next) {
  const parts = [...boards].map((letter, board) =>
    h("div", {
      class: classes(
        { x: "x closed", o: "o closed", "-": "closed" }[letter],
        board === required(boards) && "required",
        next.includes(board) && "next",
      ),
    }),
  );
  return h("div.small-boards", { "aria-hidden": true }, parts);
}
