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

/** A duel whose views are changed whenever Mum has a choice. @param {(table: QwixxTable, choice: Choice) => void} edit */
async function duelWithEdits(edit) {
  const host = await Host.open("qwixx classic:2:1:-:0");
  const edited = (/** @type {string} */ frame) => {
    /** @type {View | null} */
    const view = frame.startsWith("view:") ? JSON.parse(frame.slice("view:".length)) : null;
    const table = view?.round?.table;
    if (table?.game !== "qwixx" || !table.choice) return frame;
    edit(table, table.choice);
    return `view:${JSON.stringify(view)}`;
  };
  const phone = await host.phone(UPRIGHT, (page) =>
    page.routeWebSocket(/./, (socket) => {
      socket.connectToServer().onMessage((frame) => socket.send(edited(String(frame))));
    }),
  );
  await phone.join("Mum");
  await phone.tap("I am ready");
  await phone.sees("Wait for me");
  await host.send("ready:1", "start");
  return { host, phone };
}

/**
 * Begins games until Mum’s first roll offers a white sum and a colour sum that go together as
 * `fits` asks, which nearly every roll does.
 * @param {(white: Tap, colour: Tap) => boolean} fits
 */
async function rollWithPair(fits) {
  for (let game = 0; game < 30; game += 1) {
    const { host, phone } = await duel("qwixx classic:2:1:-:0");
    await reachOwnRoll(host, phone);
    const { white = [], colour = [] } = qwixxOf(phone).choice ?? {};
    const offers = (/** @type {SumButton[]} */ sums, /** @type {number} */ from) =>
      sums.flatMap(({ tap, ...sum }, at) => {
        const button = phone.page.locator(".sum").nth(from + at);
        return tap ? [{ tap, button, place: from + at, name: `${sum.colour} ${sum.number}` }] : [];
      });
    for (const first of offers(white, 0)) {
      const second = offers(colour.flat(), white.length).find(({ tap }) => fits(first.tap, tap));
      if (second) return { host, phone, white: first, colour: second };
    }
  }
  assert.fail("no roll offered such a pair");
}

/** @param {Tap} one @param {Tap} other */
function areInOtherRows(one, other) {
  return one.cross.at(-1) !== other.cross.at(-1);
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
  const { host, phone, white, colour } = await rollWithPair(areInOtherRows);
  // In one go, so that no answer can come between: cross, rub out, cross, add a colour, confirm.
  await phone.page.evaluate(
    (places) => {
      const buttons = [...document.querySelectorAll(".sum, footer .gold")];
      for (const place of places) /** @type {HTMLElement} */ (buttons.at(place)).click();
    },
    [white.place, white.place, white.place, colour.place, -1],
  );
  await phone.sees("Waiting for Grandpa…");
  await host.play("confirm - -");
  await until(() => qwixxOf(phone).turn === 3);
  assert.deepEqual(qwixxOf(phone).cards[1].last_crosses, [white.tap.cross, colour.tap.cross]);
});

test("a double tap leaves its cross pencilled in", async () => {
  const { phone, white } = await rollWithPair(areInOtherRows);
  await phone.tapTwice(white.button, () => phone.sees("Tap again to rub out"));
  assert.deepEqual(qwixxOf(phone).picked, [white.tap.cross]);
});

test("quick taps on two buttons both count, and Take back stands in for Pass", async () => {
  const { phone, white, colour } = await rollWithPair(areInOtherRows);
  await phone.tapTwice(white.button, () => phone.sees("Take back"), colour.button);
  await until(() => qwixxOf(phone).picked.length === 2);
  assert.equal(await phone.button(/^Pass/).count(), 0);
  await phone.tapTwice(phone.button("Take back"), () => phone.sees("Pass"));
  await until(() => qwixxOf(phone).picked.length === 0);
  assert.equal(await phone.page.locator("dialog[open]").count(), 0);
  assert(qwixxOf(phone).choice);
});

test("somebody who has passed is told so, upright and sideways", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0");
  await host.play("roll");
  await phone.tap("Pass");
  await phone.sees("You passed.");
  await phone.page.setViewportSize(SIDEWAYS);
  await phone.sees("Waiting for Grandpa… You passed.");
});

test("a colour cross that gives way to the white one is explained, and off in both places", async () => {
  const { phone, white, colour } = await rollWithPair(
    (first, second) => !areInOtherRows(first, second) && second.skips.length < first.skips.length,
  );
  await colour.button.tap();
  await white.button.tap();
  await phone.sees(
    `The white sum is crossed first, so ${colour.name} cannot go with ${white.name}.`,
  );
  assert.match(await colour.button.innerText(), /White first/);
  const box = phone.page.getByRole("img", { name: RegExp(`^${colour.name}:`, "i") });
  assert.equal(await box.getAttribute("class"), "box atrisk");
});

for (const [second, buttons] of [
  [3, 8],
  [4, 12],
]) {
  test(`a roller with white 3 and ${second} has ${buttons} buttons`, async () => {
    const { host, phone } = await duelWithEdits((table) => table.dice?.splice(0, 2, 3, second));
    await host.play("roll");
    await phone.tap("Pass");
    await host.play("confirm - -");
    await phone.sees("White + colour");
    assert.equal(await phone.page.locator(".sum").count(), buttons);
  });
}

test("a penalty is asked about, and a double tap does not take it", async () => {
  const { host, phone } = await duel("qwixx classic:2:1:-:0");
  await reachOwnRoll(host, phone);
  phone.sent.length = 0;
  const asked = () => phone.sees("You rolled, so passing costs 5 points.");
  await phone.tapTwice(phone.button(/^Pass/), asked);
  await asked();
  await phone.tap("Cancel");
  assert(!phone.sent.some((frame) => frame.startsWith("play")));

  await phone.tap(/^Pass/);
  await phone.tap("Take it");
  await phone.sees("You passed, which costs 5 points");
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
    phone.tap(/^Save game ?to review on a computer$/),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), phone.view?.round?.result?.record);
  await phone.tap("Play again");
  await phone.sees("Waiting for Grandpa");
  await host.send("msg:vote_restart");
  await phone.sees("Get ready! You roll first.");
});

test("a rematch names those whom it waits for, and not one who sleeps", async () => {
  const host = await Host.open("qwixx classic:3:1:-:0 family");
  const [mum, kyle] = [await host.seat("Mum", NARROW), await host.seat("Kyle")];
  await host.send("ready:1", "start");
  await until(async () => {
    hostPlaysOn(host, mum);
    await Promise.all([mum.playOn(), kyle.playOn()]);
    return mum.result();
  }, 120_000);
  await mum.tap("Play again");
  await mum.sees("Waiting for Grandpa and Kyle");
  await mum.checkLayout();
  kyle.proxy.cut();
  await mum.button(/^Waiting for .Grandpa.$/).waitFor();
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
  // Real dice take too long to lock a row.
  const { host, phone } = await duelWithEdits((table, choice) => {
    table.rows[0].is_locked = true;
    table.cards[0].rows[0] = { boxes: "xxxxx-----x", crosses: 7, has_lock: true, points: 28 };
    choice.white[0].tap = null;
    choice.taps = choice.taps.filter((tap) => !tap.cross.endsWith(",0"));
  });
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
