// Plays one round at a real table, on one phone page for each name:
//
//     node play.js URL NAME...
//
// Each page joins, says that it is ready, waits for the host to start, and plays by taps. On the way
// one page is frozen, one reloaded and one cut off. The result is printed as one line of JSON:
//
//     {"headline":"Mum wins!","scores":[{"name":"Mum","score":-15},…],"survived":["frozen",…]}
//
// `scores` is empty in Tic Tac Toe. The pages close without leaving their seats.

import assert from "node:assert/strict";

import { NARROW, Phone, SIDEWAYS, UPRIGHT, launch, until } from "./phone.js";

const SIZES = [UPRIGHT, SIDEWAYS, NARROW];
const START_PATIENCE = 120_000;

/** @type {[string, (phone: Phone) => Promise<unknown>][]} */
const MISHAPS = [
  ["frozen", (phone) => phone.freeze()],
  ["reloaded", (phone) => phone.page.reload()],
  ["cut off", (phone) => phone.cutOff()],
];

const [link, ...names] = process.argv.slice(2);
assert(link && names.length, "usage: node play.js URL NAME...");

const browser = await launch();
/** @type {Phone[]} */
const phones = [];

/** Everybody plays on until `phone` has a cross pencilled in, or a square to choose. @param {Phone} phone */
function playUntilChoosing(phone) {
  const square = phone.page.locator(".cell[aria-disabled=false]");
  return until(async () => {
    if ((await phone.result()) || (await square.count()) || (await phone.pencil())) return true;
    for (const other of phones) await other.playOn();
    return false;
  }, START_PATIENCE);
}

try {
  // One at a time, so that they sit in the order of their names.
  for (const [place, name] of names.entries()) {
    const phone = await Phone.open(browser, link, SIZES[place % SIZES.length]);
    phones.push(phone);
    await phone.join(name);
    await phone.page.locator(".lobby").waitFor();
  }
  for (const phone of phones) await phone.tap("I am ready");
  for (const { page } of phones) await page.locator(".game").waitFor({ timeout: START_PATIENCE });

  const survived = [];
  for (const [place, [name, mishap]] of MISHAPS.entries()) {
    const phone = phones[place % phones.length];
    await playUntilChoosing(phone);
    const [turn, pencilled] = [phone.view?.round?.turn, await phone.pencilled()];
    await phone.survives(() => mishap(phone));
    // A clock may have settled the turn meanwhile.
    if (phone.view?.round?.turn === turn) assert.deepEqual(await phone.pencilled(), pencilled);
    await phone.playOn();
    survived.push(name);
  }

  const results = await Promise.all(phones.map((phone) => phone.playToEnd()));
  for (const result of results) assert.deepEqual(result, results[0]);
  assert.deepEqual(
    phones.flatMap((phone) => phone.faults),
    [],
  );
  console.log(JSON.stringify({ ...results[0], survived }));
} catch (error) {
  for (const [place, { page }] of phones.entries()) {
    console.error(`${names[place]} sees:\n${await page.innerText("body").catch(String)}\n`);
  }
  throw error;
} finally {
  await browser.close();
  phones.forEach((phone) => phone.proxy.close());
}
