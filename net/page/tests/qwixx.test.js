import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { NARROW, SIDEWAYS, UPRIGHT, until } from "./phone.js";
import { Host, duel, qwixxOf } from "./rig.js";

/** @import { Phone } from "./phone.js" */

/** Grandpa rolls or passes, if it is for him to. @param {Host} host @param {Phone} phone */
function hostPlaysOn(host, { view }) {
  const round = view?.round;
  if (round?.table.game !== "qwixx" || !round.waiting.includes(0)) return;
  // This may be late or a repeat, which the room turns down.
  host.socket.send(
    `play:${round.turn}:${round.table.phase === "rolling" ? "roll" : "confirm - -"}`,
  );
}

/** Plays on to Mum’s first roll, with her card still empty. @param {Host} host @param {Phone} phone */
async function reachOwnRoll(host, phone) {
  await host.play("roll");
  await phone.tap("Pass");
  await host.play("confirm - -");
  await until(
    async () => (await phone.roll()) || (qwixxOf(phone).turn === 2 && qwixxOf(phone).dice),
  );
  await phone.button(/^Pass ?Lose 5 points$/).waitFor();
}

test("a lit box of the small card takes a tap, as its button does", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0", NARROW);
  await reachOwnRoll(host, phone);
  await phone.page.locator(".rows.small .box:is(.litwhite, .litcolour)").first().tap();
  await phone.page.locator(".box.picked").waitFor();
  assert.equal(qwixxOf(phone).picked.length, 1);
});

for (const sheet of ["classic", "mixed-colours", "mixed-numbers", "bonus"]) {
  test(`crosses on the ${sheet} sheet count, whether by the buttons or on the card`, async () => {
    const { host, phone } = await duel(`qwixx ${sheet}:2:1:-:0`, NARROW);
    const crossed = phone.page.locator(".box.crossed");
    for (const [done, size] of [NARROW, SIDEWAYS].entries()) {
      await phone.page.setViewportSize(size);
      await phone.page.locator(size === NARROW ? ".rows.small" : ".rows.large").waitFor();
      await until(async () => {
        hostPlaysOn(host, phone);
        await phone.roll();
        return phone.pencil();
      });
      await phone.checkLayout();
      const [cross] = qwixxOf(phone).picked;
      await phone.tap("Confirm");
      await until(async () => (await crossed.count()) > done || hostPlaysOn(host, phone));
      assert.deepEqual(qwixxOf(phone).cards[1].last_crosses, [cross]);
      await phone.sees(String(qwixxOf(phone).cards[1].score));
    }
  });
}

test("quick taps are each applied to what the one before has left", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0");
  await reachOwnRoll(host, phone);
  const { choice } = qwixxOf(phone);
  const white = choice?.white.findIndex((sum) => sum.tap) ?? -1;
  const colour = choice?.colour.flat().findIndex((sum, at) => sum.tap && at % 4 !== white) ?? -1;
  const wanted = [choice?.white[white], choice?.colour.flat()[colour]].map(
    (sum) => sum?.tap?.cross,
  );
  assert(wanted.every(Boolean));
  // In one go, so that no answer can come between: cross, rub out, cross, add a colour, confirm.
  await phone.page.evaluate(
    (places) => {
      const buttons = document.querySelectorAll(".sum, footer .gold");
      for (const place of places) /** @type {HTMLElement} */ (buttons[place]).click();
    },
    [white, white, white, 4 + colour, 12],
  );
  await phone.sees("Waiting for Grandpa…");
  await host.play("confirm - -");
  await until(() => qwixxOf(phone).turn === 3);
  assert.deepEqual(qwixxOf(phone).cards[1].last_crosses, wanted);
});

test("a penalty is asked about, and a double tap does not take it", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0");
  await reachOwnRoll(host, phone);
  phone.sent.length = 0;
  await phone.page.evaluate(async () => {
    const click = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (document.querySelector(selector)).click();
    await Promise.resolve(click("footer .green"));
    click("dialog .red");
  });
  await phone.sees("You rolled, so passing costs 5 points.");
  await phone.tap("Cancel");
  assert(!phone.sent.some((frame) => frame.startsWith("play")));

  await phone.tap(/^Pass/);
  await phone.tap("Take it");
  await host.play("confirm - -");
  await phone.page.getByRole("img", { name: "One penalty" }).waitFor();
  await phone.tap(/Grandpa.*’s card, score −5/);
  await phone.sees("Last: passed");
});

test("a game is played to its end, saved, and played again", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0", UPRIGHT);
  const result = await until(async () => {
    hostPlaysOn(host, phone);
    await phone.playOn();
    return phone.result();
  });
  assert.deepEqual(result, {
    headline: "Mum wins!",
    scores: [
      { name: "Mum", score: -15 },
      { name: "Grandpa", score: -20 },
    ],
  });
  await phone.sees("Grandpa took a fourth penalty.");
  assert.match((await phone.page.locator("#announcer").textContent()) ?? "", /Mum.? wins!/);
  await phone.page.setViewportSize(NARROW);
  await phone.checkLayout();

  const [download] = await Promise.all([
    phone.page.waitForEvent("download"),
    phone.tap("Save game"),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), phone.view?.round?.result?.record);
  await phone.tap("Play again");
  await phone.sees("Waiting for one more");
  await host.send("msg:vote_restart");
  await phone.sees("Get ready! You roll first.");
});

test("the clock confirms a pencilled cross", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:5000:0");
  await host.play("roll");
  await until(() => phone.pencil());
  const { picked } = qwixxOf(phone);
  await phone.page.getByRole("timer").waitFor();
  await phone.page.locator(".edge.level-1, .edge.level-2, .edge.level-3").waitFor();
  await phone.sees("Your time ran out");
  await until(() => qwixxOf(phone).turn === 2);
  assert.deepEqual(qwixxOf(phone).cards[1].last_crosses, picked);
});

test("a row that a rival locks is announced and shut, and its die leaves", async () => {
  const host = await Host.open("qwixx classic:2:1:-:0");
  // Real dice take too long to lock a row, so the room’s views are given one from the first roll on.
  const withLock = (/** @type {string} */ frame) => {
    /** @type {View | null} */
    const view = frame.startsWith("view:") ? JSON.parse(frame.slice("view:".length)) : null;
    const table = view?.round?.table;
    if (table?.game !== "qwixx" || !table.choice) return frame;
    table.rows[0].is_locked = true;
    table.cards[0].rows[0] = { boxes: "xxxxx-----x", crosses: 7, has_lock: true, points: 28 };
    table.choice.white[0].tap = null;
    table.choice.taps = table.choice.taps.filter((tap) => !tap.cross.endsWith(",0"));
    return `view:${JSON.stringify(view)}`;
  };
  const phone = await host.phone(UPRIGHT, (page) =>
    page.routeWebSocket(/./, (socket) => {
      socket.connectToServer().onMessage((frame) => socket.send(withLock(String(frame))));
    }),
  );
  await phone.join("Mum");
  await phone.tap("I am ready");
  await phone.sees("Wait for me");
  await host.send("ready:1", "start");
  await host.play("roll");
  await phone.sees("Grandpa locked a row! The red die leaves.");
  await phone.button(/^Red \d+: Locked$/).waitFor();
  assert.equal(await phone.page.locator(".box.shut").count(), 11);
  assert.equal(await phone.page.getByAltText(/die shows/).count(), 5);
  await phone.tap(/card, score/);
  await phone.page
    .getByRole("img", { name: "This row is locked. Crosses: 7. Points: 28." })
    .waitFor();
});

test("five seats fit a narrow page, and a computer finishes for one who resigns", async () => {
  const host = await Host.open("qwixx bonus:5:1:-:0");
  const phone = await host.seat("Mum", NARROW);
  await host.send("computer:easy", "computer:easy", "computer:easy", "ready:1", "start");
  await host.play("roll");
  await until(() => phone.pencil());
  await phone.checkLayout();
  await phone.menu("Resign");
  await phone.sees("A computer finishes this round for you.");
  await phone.tap("Resign");
  await phone.sees("A computer is finishing for you.");
});
