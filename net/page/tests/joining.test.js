import assert from "node:assert/strict";
import { test } from "node:test";

import { characterOf } from "../src/art.js";
import { NARROW, until } from "./phone.js";
import { Host, duel, openPhone } from "./rig.js";

const FAMILY = "qwixx classic:3:1:-:0 family watchers";

test("a token is asked for, a wrong one is tried only once, and a right one may be untidy", async () => {
  const host = await Host.open(FAMILY);
  const phone = await openPhone("", NARROW);
  const field = phone.page.getByLabel("Token");
  await field.fill("abc");
  await phone.tap("Find a table");
  await phone.sees("A token has six letters and digits.");
  await field.fill("zzz zzz");
  await phone.tap("Find a table");
  await phone.sees("No game has that token.");
  await phone.checkLayout();
  phone.sent.length = 0;
  await until(() => phone.sent.includes("peek:-"));
  assert(!phone.sent.join().includes("ZZZZZZ"));

  await field.fill(` ${[...host.token.toLowerCase()].join(" ")}`);
  await phone.tap("Find a table");
  await phone.sees("Qwixx at Grandpa’s table");
  assert.equal(new URL(phone.page.url()).hash, `#${host.token}`);

  const other = await Host.open("tictactoe 3x3x3 classic:2:1:-:0");
  await phone.page.evaluate((token) => (location.hash = token), other.token);
  await phone.sees("Tic Tac Toe at Grandpa’s table");
});

test("a half-typed name outlasts news, a taken one is refused, and a profile is one tap", async () => {
  const host = await Host.open(FAMILY);
  const phone = await host.phone(NARROW);
  await phone.page.locator("#name").tap();
  await phone.page.keyboard.type("Grand");
  await host.send("family:Mum 4:Emma 12");
  await phone.sees("Tap your name");
  await phone.page.keyboard.type("pa\n");
  await phone.sees("Somebody at this table has that name.");
  await phone.checkLayout();

  await phone.tap(/Emma/);
  await phone.tap("I am ready");
  await until(() => host.last("room").some((field) => field.startsWith("Emma 12 ready")));
  await phone.checkLayout();

  await phone.menu("Leave");
  await phone.sees("Leave this game?");
  await phone.tap("Leave");
  await phone.sees("Tap your name");
  await phone.page.reload();
  assert.equal(await phone.page.locator("#name").inputValue(), "Emma");
});

test("a double tap on Join does not say ready", async () => {
  const phone = await (await Host.open(FAMILY)).phone();
  await phone.page.locator("#name").fill("Mum");
  await phone.tapTwice(phone.button("Join the table"), () => phone.sees("I am ready"));
  assert(!phone.sent.includes("ready:1"));
});

test("one tap gives back a name that was tapped by mistake, and forgets it", async () => {
  const host = await Host.open(FAMILY);
  await host.send("family:Mum 4:Emma 12");
  const phone = await host.phone(NARROW);
  await phone.tap(/Emma/);
  await phone.tap(/^I am not .Emma.$/);
  await phone.sees("Tap your name");
  assert.equal(await phone.page.locator("#name").inputValue(), "");
  await phone.page.reload();
  assert.equal(await phone.page.locator("#name").inputValue(), "");
  await phone.tap(/Mum/);
  await phone.sees("I am not Mum");
  assert.deepEqual(
    phone.view?.seats.map((member) => member?.name),
    ["Grandpa", "Mum", undefined],
  );
});

test("a name stays in its place when somebody else has tapped theirs", async () => {
  const host = await Host.open(FAMILY);
  await host.send("family:Mum 4:Emma 12");
  const [first, second] = [await host.phone(NARROW), await host.phone(NARROW)];
  const place = await second.button(/Emma/).boundingBox();
  await first.tap(/Mum/);
  await until(() => second.button(/Mum/).isDisabled());
  assert.deepEqual(await second.button(/Emma/).boundingBox(), place);
  await first.tap("I am ready");
  await first.sees("Click Start on the computer.");
});

test("another browser is told how a player who is away gets their seat back", async () => {
  const { host, phone } = await duel(FAMILY);
  const other = await host.phone(NARROW);
  await other.sees("The game has started");
  assert.equal(await other.page.locator(".advice").count(), 0);
  phone.proxy.cut();
  await other.sees("Are you Mum? Open the link in the browser that you played in.");
  await other.checkLayout();
});

test("a hostile name stays text, is cut to length, and keeps its direction to itself", async () => {
  const name = "<img src=x>:%20\u2069\u202eאב WWWWW";
  const host = await Host.open(FAMILY);
  const phone = await host.phone(NARROW);
  await phone.page.getByRole("radio", { name: "A grown-up with square glasses" }).tap();
  await phone.join(`${name}WWWW`);
  await phone.tap("I am ready");
  await until(() => phone.view?.seats[1]?.is_ready);
  assert.equal(phone.view?.seats[1]?.portrait, 59);
  const shown = await phone.page.locator(".own .name").textContent();
  assert.match(shown ?? "", /^\u2068<img src=x>:%20 ?אב W{4,5}\u2069$/);
  await phone.checkLayout();
  await host.send("computer:easy", "ready:1", "start");
  await phone.sees("Get ready!");
  await phone.checkLayout();
  assert.equal(await phone.page.locator("img:not([src^='data:'])").count(), 0);
});

test("a latecomer watches, also after a reload, and takes a seat that comes free", async () => {
  const { host, phone } = await duel("tictactoe 3x3x3 classic:2:1:-:0 watchers");
  const watcher = await host.phone(NARROW);
  await watcher.sees("The game has started");
  await watcher.tap("Watch");
  await watcher.sees("You are watching.");
  await watcher.page.reload();
  await host.play("mark 0,0");
  await watcher.sees("Mum’s turn");
  assert.equal(await watcher.button(/: X$/).count(), 1);
  assert.equal(await watcher.page.locator(".cell[aria-disabled=false]").count(), 0);

  await phone.menu("Leave");
  await phone.tap("Leave");
  await watcher.sees("Mum gave the game up.");
  await until(() => watcher.view?.stage === "lobby");
  await watcher.tap("Back to the lobby");
  await watcher.tap("Take a seat");
  await watcher.join("Kyle B");
  await watcher.button("I am ready").waitFor();
  assert.equal(watcher.view?.seats[1]?.name, "Kyle B");
});

test("a full table says so until a seat is free, and a closed one says why", async () => {
  const host = await Host.open("qwixx classic:2:1:-:0");
  await host.send("computer:easy");
  const phone = await host.phone();
  await phone.sees("The table is full");
  assert.equal(await phone.button("Watch").count(), 0);
  await host.send("remove:1");
  await phone.join("Mum");
  await phone.sees("I am ready");
  await host.send("remove:1");
  await phone.sees("The host has taken you off this table.");
  await phone.tap("Find a table");
  await phone.sees("You are not allowed into this game.");
});

test("a portrait’s number gives its figure and hat", () => {
  const outfit = (/** @type {number} */ portrait) => {
    const { figure, hat } = characterOf({ name: "", portrait });
    return `${figure} ${hat ?? "bare"}`;
  };
  assert.deepEqual([0, 5, 6, 53, 54, 107, 108, 255].map(outfit), [
    "auburn bare",
    "bow-tie bare",
    "auburn party",
    "bow-tie bobble",
    "waves bare",
    "glasses bobble",
    "auburn bare",
    "headphones bare",
  ]);
});
