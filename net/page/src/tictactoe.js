// The Tic Tac Toe table. Where squares are smaller than a finger, a tap is previewed until confirmed.

import { portrait } from "./art.js";
import { classes, h } from "./dom.js";
import {
  SPOKEN,
  absenceOf,
  button,
  clockOf,
  emoteOf,
  holdUp,
  iconButton,
  menuButton,
  moment,
} from "./parts.js";
import { resultActions, resultMoment } from "./results.js";
import { play } from "./session.js";
import { state, update } from "./state.js";
import { isLit, smallBoards, whereToPlay } from "./ultimate.js";
import { namesOf, tr } from "./words.js";

/** The smallest square, in pixels, on which a tap counts at once. */
const FINGER = 40;
/** About how much of the window's width and height is not board, upright and wide. */
const AROUND = { upright: [36, 250], wide: [300, 36] };
const MARKS = ["X", "O"];

/** @type {Record<string, [number, number]>} By the name of each arrow's icon. */
const STEPS = { back: [-1, 0], up: [0, -1], down: [0, 1], forward: [1, 0] };
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowUp: "up", ArrowDown: "down", ArrowRight: "forward" };

/** @param {View} view @param {Round} round @param {Board} board @param {boolean} isWide */
export function ticTacToeScreen(view, round, board, isWide) {
  const [across, down] = isWide ? AROUND.wide : AROUND.upright;
  // Unlike the window's own size, these do not change when somebody pinches to zoom.
  const { clientWidth, clientHeight } = document.documentElement;
  const side = Math.min((clientWidth - across) / board.width, (clientHeight - down) / board.height);
  const isFine = side < FINGER;
  const preview = isFine && state.preview?.turn === round.turn ? state.preview.cell : null;
  const rule = board.boards
    ? whereToPlay(board.boards)
    : tr("tictactoe-rule-about", { mode: board.mode, line: board.line });
  const hasPad = isFine && view.you !== null;
  const panel = round.result
    ? [
        h("section.card", {}, resultMoment(view, round, round.result)),
        resultActions(view, round.result),
      ]
    : [
        h("section.card", {}, prompt(view, round, board, rule, hasPad)),
        hasPad && pad(round, board, preview),
      ];
  return h(
    "div.game.tictactoe",
    {
      key: "tictactoe",
      class: classes(
        isWide && "wide",
        hasPad && "fine",
        board.boards && "ultimate",
        round.result && "over",
        board.marks[0] !== 0 && "swapped",
      ),
    },
    h(
      "div.players",
      {},
      board.marks.map((seat, mark) => player(view, round, seat, mark)),
      menuButton(),
    ),
    h("div.room", {}, grid(view, round, board, isFine, preview)),
    h("div.panel", {}, panel),
  );
}

/** @param {View} view @param {Round} round @param {number} seat @param {number} mark */
function player(view, round, seat, mark) {
  const wins = (view.best_of > 1 ? round.series_wins : round.wins)[seat];
  const absence = absenceOf(view.seats[seat]);
  const label = tr("tictactoe-plays", { mark: MARKS[mark] });
  return h(
    "div.player",
    { class: classes(round.waiting.includes(seat) && "due") },
    portrait(view.seats[seat]),
    h("span.mark", { class: MARKS[mark].toLowerCase(), role: "img", "aria-label": label }),
    h("span.name", {}, namesOf(view, seat)),
    absence
      ? h("small.absent", {}, absence.label)
      : (clockOf(round, seat) ?? h("small", {}, tr("tictactoe-won", { count: wins }))),
    emoteOf(view, seat),
  );
}

/** @param {Board} board @param {number} cell */
function nameOf(board, cell) {
  return board.columns[cell % board.width] + board.rows[Math.floor(cell / board.width)];
}

/** What a tap on `cell` would do. Under gravity the mark lands elsewhere. @param {Board} board @param {number | null} cell */
function moveAt(board, cell) {
  const place = cell === null ? null : (board.taps[cell] ?? null);
  return place === null ? null : board.moves[place];
}

/** @param {number} cell */
function playAt(cell) {
  play((table) => (table.game === "tictactoe" ? moveAt(table, cell)?.play : null));
}

/** The next square that way, or null at the edge. @param {Board} board @param {number} cell @param {string} way */
function beside({ width, height }, cell, way) {
  const [x, y] = [(cell % width) + STEPS[way][0], Math.floor(cell / width) + STEPS[way][1]];
  return x < 0 || y < 0 || x >= width || y >= height ? null : y * width + x;
}

/** @param {View} view @param {Round} round @param {Board} board @param {boolean} isFine @param {number | null} preview */
function grid(view, round, board, isFine, preview) {
  const { width, height } = board;
  const landing = moveAt(board, preview)?.cell ?? null;
  const own = board.marks[0] === view.you ? "x" : "o";
  const winning = new Set(board.boards ? [] : board.lines.flat());
  const squares = [...board.cells].map((letter, cell) => {
    const isLegal = moveAt(board, cell) !== null;
    const isInLine =
      landing !== null &&
      !board.boards &&
      (cell % width === landing % width ||
        Math.floor(cell / width) === Math.floor(landing / width));
    const look = classes(
      { x: "x", o: "o", "#": "rock" }[letter],
      cell === landing && `${own} preview`,
      isInLine && "guide",
      board.boards && isLit(board.boards, cell) && "lit",
      cell === board.last && "last",
      cell === board.fading && "fading",
      winning.has(cell) && "winning",
    );
    const tap = () => (isFine ? update({ preview: { turn: round.turn, cell } }) : playAt(cell));
    return h("button.cell", {
      type: "button",
      class: look,
      "aria-label": tr("control-part", { whole: nameOf(board, cell), part: contents(board, cell) }),
      "aria-disabled": !isLegal,
      // The board is one stop for the Tab key, and the arrow keys move within it.
      tabindex: cell === (landing ?? board.last ?? 0) ? 0 : -1,
      onclick: isLegal ? tap : null,
    });
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const cells = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    const from = cells.findIndex((cell) => cell === event.target);
    if (!(event.key in KEYS) || from < 0) return;
    event.preventDefault();
    cells[beside(board, from, KEYS[event.key]) ?? from].focus();
  };
  const strikes = board.lines.map((cells) => {
    const [from, to] = [cells[0], cells[cells.length - 1]];
    const [x1, x2] = [from, to].map((cell) => (cell % width) + 0.5);
    const [y1, y2] = [from, to].map((cell) => Math.floor(cell / width) + 0.5);
    return h("line", { x1, y1, x2, y2, pathLength: 1 });
  });
  return h(
    "div.board",
    {
      "--width": width,
      "--height": height,
      role: "group",
      "aria-label": tr("tictactoe-board"),
      onkeydown,
    },
    squares,
    board.boards && smallBoards(board.boards, moveAt(board, preview)?.sends ?? []),
    h("svg.strikes", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, strikes),
  );
}

/** @param {Board} board @param {number} cell */
function contents(board, cell) {
  const letter = board.cells[cell];
  if (letter === ".") return tr("tictactoe-square-empty");
  if (letter === "#") return tr("tictactoe-square-rock");
  const mark = letter.toUpperCase();
  return cell === board.fading ? tr("tictactoe-square-fading", { mark }) : mark;
}

/** @param {View} view @param {Round} round @param {Board} board @param {string} rule @param {boolean} hasPad */
function prompt(view, round, board, rule, hasPad) {
  const mover = round.waiting[0] ?? board.marks[0];
  const isOwn = mover === view.you;
  const title = isOwn
    ? tr("tictactoe-your-turn")
    : tr("tictactoe-turn", { name: namesOf(view, mover) });
  const wait = holdUp(view, round);
  const last =
    board.last !== null &&
    tr("page-last-mark", {
      mark: board.cells[board.last].toUpperCase(),
      square: nameOf(board, board.last),
    });
  return moment(
    view.seats[mover],
    isOwn ? "wave" : "think",
    title,
    wait ? h("p", SPOKEN, wait) : h("p", {}, rule),
    view.you === null && h("p", {}, tr("page-watching")),
    hasPad && isOwn && h("p.how", {}, tr("page-tap-then-confirm")),
    h("p.unseen", SPOKEN, last),
  );
}

/** Arrows that nudge the previewed mark, and the button that makes it count. @param {Round} round @param {Board} board @param {number | null} preview */
function pad(round, board, preview) {
  const move = moveAt(board, preview);
  const nudge = (/** @type {string} */ way) => {
    const middle = Math.floor(board.height / 2) * board.width + Math.floor(board.width / 2);
    /** @type {number | null} */
    let cell = preview ?? (board.boards ? board.moves[0]?.cell : board.last) ?? middle;
    // Past the squares that are taken, and those that come to the same move.
    while (cell !== null && [null, move].includes(moveAt(board, cell)))
      cell = beside(board, cell, way);
    if (cell !== null) update({ preview: { turn: round.turn, cell } });
  };
  const arrows = Object.keys(STEPS).map((way) =>
    iconButton(way, tr("page-nudge", { way }), () => nudge(way)),
  );
  const confirm = button("gold", tr("qwixx-confirm"), () => preview !== null && playAt(preview), {
    small: move !== null && nameOf(board, move.cell),
    isOff: !move,
  });
  const chosen = move && tr("page-previewed", { square: nameOf(board, move.cell) });
  return h("footer.pad", {}, arrows, confirm, h("span.unseen", SPOKEN, chosen));
}
