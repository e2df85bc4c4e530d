import assert from "node:assert/strict";
import { test } from "node:test";

import { NARROW, SIDEWAYS, until } from "./phone.js";
import { boardOf, duel } from "./rig.js";

/** @import { Phone } from "./phone.js" */

/** The square in a column and a row, counted from the top left. @param {Phone} phone @param {number} x @param {number} y */
function square(phone, x, y) {
  return phone.page.locator(".cell").nth(y * boardOf(phone).width + x);
}

// Grandpa fills the first column from the bottom, and Mum taps down the last.
test("each mode is played to its end, and shows its own rule and marks", async () => {
  const { host, phone } = await duel("tictactoe 4x4x3 classic:2:1:-:0");
  const modes = [
    ["classic", "3 in a row wins.", "Grandpa wins!", "...ox..ox...x..."],
    ["exact", "Exactly 3 in a row wins.", "Grandpa wins!", "...ox..ox...x..."],
    ["misere", "Whoever makes 3 in a row loses.", "Mum wins!", "...ox..ox...x..."],
    ["gravity", "Marks fall down.", "Grandpa wins!", "....x...x..ox..o"],
    ["vanishing", "only your last 3 marks stay.", "Grandpa wins!", "...ox..ox...x..."],
    ["rocks 1,1", "Rocks are in the way.", "Grandpa wins!", "...ox#.ox...x..."],
  ];
  await host.send("resign:0");
  for (const [place, [mode, rule, headline, cells]] of modes.entries()) {
    await phone.page.setViewportSize([NARROW, SIDEWAYS][place % 2]);
    await host.send("lobby", `settings:tictactoe 4x4x3 ${mode}:2:1:-:0`, "ready:1");
    await phone.sees(rule);
    await phone.tap("I am ready");
    await phone.sees("Waiting for Grandpa to start.");
    await host.send("start");
    await phone.sees("Grandpa’s turn");
    for (const y of [0, 1]) {
      await host.play(`mark 0,${3 - y}`);
      await square(phone, 3, y).tap();
    }
    await phone.checkLayout();
    await host.play("mark 0,1");
    await phone.sees(headline);
    const drawn = await phone.page
      .locator(".cell")
      .evaluateAll((all) =>
        all.map(({ classList: has }) =>
          has.contains("rock") ? "#" : (["x", "o"].find((it) => has.contains(it)) ?? "."),
        ),
      );
    assert.equal(drawn.join(""), cells, mode);
    assert.equal(await phone.page.locator(".cell.winning").count(), 3);
    await phone.checkLayout();
  }
});

test("Ultimate shows where to play, where a move would send, and who has won a board", async () => {
  const { host, phone } = await duel("tictactoe 9x9x3 ultimate:2:1:-:0");
  const boardsWith = (/** @type {string} */ name) =>
    phone.page
      .locator(".small-boards > div")
      .evaluateAll(
        (all, it) => all.flatMap((one, at) => (one.classList.contains(it) ? [at] : [])),
        name,
      );
  await phone.page.setViewportSize(NARROW);
  for (const [mark, place, board, [x, y]] of /** @type {const} */ ([
    ["5,3", "top right", 2, [7, 1]],
    ["3,5", "bottom left", 6, [1, 7]],
  ])) {
    await host.play(`mark ${mark}`);
    await phone.sees(`The next mark goes in the ${place} board.`);
    assert.deepEqual(await boardsWith("required"), [board]);
    await square(phone, x, y).tap();
    await phone.page.locator(".small-boards .next").waitFor();
    assert.deepEqual(await boardsWith("next"), [4]);
    await phone.checkLayout();
    await phone.tap(/^Confirm/);
  }
  await host.play("mark 4,4");
  await phone.sees("A free move");
  assert.deepEqual(await boardsWith("x"), [4]);
  assert.equal(await phone.page.locator(".cell.lit").count(), 72);
  await phone.checkLayout();
});

test("a mark that is about to vanish is named so", async () => {
  const { host, phone } = await duel("tictactoe 4x4x3 vanishing:2:1:-:0");
  for (const [x, y] of [
    [0, 0],
    [1, 2],
    [0, 3],
  ]) {
    await host.play(`mark ${x},${y}`);
    await square(phone, 3 - x, y).tap();
  }
  await phone.button(/X, about to vanish$/).waitFor();
  assert.equal(boardOf(phone).fading, 0);
});

test("on small squares a tap can be moved and nudged, and counts only when confirmed", async () => {
  const { host, phone } = await duel("tictactoe 25x25x5 classic:2:1:-:0", NARROW);
  await host.play("mark 12,12");
  await square(phone, 2, 2).tap();
  await square(phone, 11, 14).tap();
  // Each tap on an arrow counts.
  await phone.tapTwice(phone.button("Move up"), async () => {});
  // Over Grandpa’s mark.
  await phone.tap("Move right");
  await phone.checkLayout();
  await phone.page.setViewportSize(SIDEWAYS);
  await phone.page.locator(".tictactoe.wide").waitFor();
  await phone.checkLayout();
  assert(!phone.sent.some((frame) => frame.startsWith("play")));
  await phone.tap(/^Confirm/);
  await phone.sees("Grandpa’s turn");
  assert.equal(host.last("state").at(-1), "1 mark 13,12");
});

test("offers are made, refused and accepted, and a series is played out and begun again", async () => {
  const { host, phone } = await duel("tictactoe 3x3x3 classic:2:3:-:0", NARROW);
  await host.play("mark 0,0");
  await square(phone, 1, 1).tap();
  await phone.sees("Grandpa’s turn");
  await phone.menu("Ask to take a move back");
  await phone.sees("Waiting for an answer…");
  await host.send("answer:1");
  await phone.sees("A move was taken back.");
  await phone.button("b2: Empty").waitFor();

  await phone.menu("Offer a draw");
  await phone.sees("Waiting for an answer…");
  await host.send("answer:0");
  await phone.sees("The answer is no.");
  await phone.tap("Emotes and menu");
  await host.send("offer:draw");
  await phone.page.locator("dialog[open]").waitFor({ state: "hidden" });
  await phone.sees("Grandpa offers a draw.");
  await phone.checkLayout();
  await phone.tap("Yes");
  await phone.sees("Round 1 is a draw!");

  for (const round of [2, 3]) {
    await host.send("msg:vote_restart");
    await phone.tap(/^Next round ?One player is ready$/);
    await phone.page.locator(".tictactoe:not(.over)").waitFor();
    await phone.menu("Resign");
    await phone.sees("Give this game up?");
    await phone.tap("Resign");
    await phone.sees(`Grandpa wins round ${round}!`);
  }
  await phone.sees("Grandpa wins the series!");
  await phone.tap("Play again");
  await host.send("msg:vote_restart");
  await phone.page.locator(".tictactoe:not(.over)").waitFor();
  assert.equal(phone.view?.round?.number, 1);
});

test("a double tap on the last Confirm does not ask to play again", async () => {
  const { host, phone } = await duel("tictactoe 9x9x3 misere:2:1:-:0", NARROW);
  for (const x of [0, 1, 2]) {
    await host.play(`mark ${2 * x},0`);
    await square(phone, x, 4).tap();
    if (x < 2) await phone.tap(/^Confirm/);
  }
  await phone.tapTwice(phone.button(/^Confirm/), () => phone.sees("Play again"));
  assert(!phone.sent.includes("msg:vote_restart"));
});

test("emotes go both ways, and a result outlasts the room", async () => {
  const { host, phone } = await duel("tictactoe 3x3x3 classic:2:1:-:0");
  await phone.menu("Well played");
  await until(() => host.frames.includes("emote:1:well-played"));
  await host.send("emote:party");
  await phone.sees("Grandpa says: Party");
  await host.send("exit");
  await phone.sees("Mum wins!");
  await phone.tap("Close");
  await phone.sees("The host has left.");
});

test("an opponent who is away is waited for, until the win can be claimed", async () => {
  const { host, phone } = await duel("tictactoe 3x3x3 classic:2:1:-:0");
  host.socket.terminate();
  await phone.sees("Grandpa has lost the connection.");
  await phone.tap("Claim the win");
  await phone.sees("Mum wins!");
});
