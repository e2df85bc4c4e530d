import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { NARROW, until } from "./phone.js";
import { Host } from "./rig.js";

/** @import { Phone } from "./phone.js" */

const FOLDERS = new URL("../../../app/ui/i18n/", import.meta.url);

/** A message of one line. @param {string} code @param {string} id */
function message(code, id) {
  const read = (/** @type {string} */ file) => readFileSync(new URL(`${code}/${file}`, FOLDERS));
  const found = new RegExp(`^${id} = (.*)`, "m").exec(
    `${read("crisscross.ftl")}${read("page.ftl")}`,
  );
  assert(found, id);
  return found[1];
}

/** @param {Host} host @param {string[]} languages */
function phoneIn(host, ...languages) {
  return host.phone(NARROW, (page) =>
    page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      languages,
    ),
  );
}

/** Fails if words spill out of a button or a badge, too. @param {Phone} phone */
async function checkWords(phone) {
  await phone.checkLayout();
  const spilt = await phone.page.evaluate(() =>
    [...document.querySelectorAll(".button, .pill, h1, h2")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.textContent),
  );
  assert.deepEqual(spilt, []);
}

test("each phone at a table speaks the first of its languages that Crisscross has", async () => {
  const host = await Host.open("qwixx classic:5:1:-:0");
  const phones = {
    de: await phoneIn(host, "ja-JP", "de-AT", "fr"),
    ru: await phoneIn(host, "ru"),
    en: await phoneIn(host, "ja"),
  };
  for (const [code, phone] of Object.entries(phones)) {
    await phone.sees(message(code, "page-join"));
    assert.match((await phone.page.locator("html").getAttribute("lang")) ?? "", RegExp(`^${code}`));
  }
});

for (const code of readdirSync(FOLDERS).filter((name) => name !== "en")) {
  test(`a game of Qwixx in "${code}" fits a narrow phone`, async () => {
    const host = await Host.open("qwixx classic:2:1:-:0");
    const phone = await phoneIn(host, code);
    await phone.page.locator("#name").fill("Ann");
    await checkWords(phone);
    await phone.tap(message(code, "page-join"));
    await phone.tap(message(code, "lobby-ready"));
    await phone.button(message(code, "page-not-ready")).waitFor();
    await checkWords(phone);
    await host.send("ready:1", "start");
    await host.play("roll");
    await phone.page.locator(".sum").first().waitFor();
    await checkWords(phone);
    await until(() => phone.pencil());
    await checkWords(phone);
  });
}
