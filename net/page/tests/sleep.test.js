import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Phone, UPRIGHT, until } from "./phone.js";
import { Host, duel, qwixxOf } from "./rig.js";

const FAMILY = "qwixx classic:2:1:-:0 family";

test("a page that is frozen, reloaded or cut off is back in its seat with its pencilled cross", async () => {
  const { host, phone } = await duel(FAMILY);
  await host.play("roll");
  await until(() => phone.pencil());
  const pencilled = await phone.pencilled();
  assert.equal(pencilled.length, 1);
  const mishaps = [
    () => phone.freeze(),
    () => phone.page.reload(),
    () => phone.cutOff(),
    // No event tells of this one, so only the heartbeat can find it.
    async () => phone.proxy.swallow("up", "down"),
  ];
  for (const mishap of mishaps) {
    await phone.survives(mishap);
    assert.deepEqual(await phone.pencilled(), pencilled);
  }
  await phone.tap("Confirm");
  await phone.sees("You crossed");
});

for (const [way, lost] of /** @type {const} */ ([
  ["up", "tap"],
  ["down", "answer"],
])) {
  test(`a cross whose ${lost} was lost is made once`, async () => {
    const { host, phone } = await duel(FAMILY);
    await host.play("roll");
    const sum = phone.page.locator(".sum[aria-disabled=false]").first();
    await sum.waitFor();
    const wanted = qwixxOf(phone).choice?.white.find((button) => button.tap)?.tap?.cross;
    phone.proxy.swallow(way);
    await sum.tap();
    await phone.survives(() => phone.page.evaluate(() => dispatchEvent(new Event("online"))));
    await phone.tap("Confirm");
    await host.play("confirm - -");
    await until(() => qwixxOf(phone).turn === 2);
    assert.deepEqual(qwixxOf(phone).cards[1].last_crosses, [wanted]);
  });
}

test("a tap for a turn that has gone by is dropped", async () => {
  const { host, phone } = await duel("tictactoe 3x3x3 classic:2:1:-:0");
  await host.play("mark 0,0");
  await phone.sees("Your turn");
  phone.proxy.swallow("down");
  await phone.tap("b2: Empty");
  await phone.tap("c2: Empty");
  await host.play("mark 2,2");
  await phone.survives(() => phone.page.evaluate(() => dispatchEvent(new Event("online"))));
  await phone.tap("a2: Empty");
  await phone.sees("Grandpa’s turn");
  assert.equal(await phone.button("c2: Empty").count(), 1);
});

test("a second tab takes the seat, and the first waits for a tap", async () => {
  const { phone } = await duel(FAMILY);
  const second = new Phone(await phone.page.context().newPage(), phone.proxy);
  await second.page.goto(phone.page.url());
  await phone.sees("Open somewhere else");
  const entries = phone.entries;
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await second.page.getByRole("button", { name: /card, score/ }).tap();
  await second.tap("Close");
  assert.equal(phone.entries, entries);
  await phone.survives(() => phone.tap("Play here instead"));
  await second.sees("Open somewhere else");
});

test("without storage a page still outlasts a reload, and a long outage brings advice", async () => {
  const host = await Host.open(FAMILY);
  const phone = await host.phone(UPRIGHT, (page) =>
    page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }),
  );
  await phone.join("Mum");
  await phone.sees("I am ready");
  await phone.survives(() => phone.page.reload());
  await phone.survives(async () => {
    phone.proxy.cut();
    await phone.sees("The game on the computer may be closed, or your Wi-Fi may be down.");
    await phone.sees("Phone can’t find it?");
    phone.proxy.mend();
  });
  assert.match(phone.page.url(), /\/#[A-Z0-9]{6}$/);
});

test("play.js plays a round on two pages", async () => {
  const host = await Host.open("tictactoe 3x3x3 classic:2:1:-:0 family");
  await host.send("stand:0");
  const script = fileURLToPath(new URL("play.js", import.meta.url));
  const link = `${host.socket.url.replace("ws", "http")}#${host.token}`;
  const run = promisify(execFile)(process.execPath, [script, link, "Mum", "Kyle"]);
  const ready = until(() => host.last("room").filter((field) => / ready/.test(field)).length === 2);
  const [{ stdout }] = await Promise.all([run, ready.then(() => host.send("start"))]);
  assert.deepEqual(JSON.parse(stdout), {
    headline: "Mum wins!",
    scores: [],
    survived: ["frozen", "reloaded", "cut off"],
  });
});
