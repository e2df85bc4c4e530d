// A phone for the tests and for play.js: a touch page in Chromium, behind a proxy of its own.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { startProxy } from "./proxy.js";

/** @import { Browser, Locator, Page } from "playwright-core" */

export const UPRIGHT = { width: 390, height: 760 };
export const NARROW = { width: 320, height: 568 };
export const SIDEWAYS = { width: 760, height: 360 };

/** Only a failure ever waits this long. */
const PATIENCE = 30_000;
/** A little more than the time in which the page takes a second tap for half of a double tap. */
const DOUBLE_TAP = 420;

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @param {Box} box */
function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

export function launch() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = folders.map((folder) => path.join(folder, "chromium")).find(existsSync);
  assert(executablePath, "chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Waits for `find` to give something.
 * @template T
 * @param {() => T | Promise<T>} find
 * @returns {Promise<Exclude<NonNullable<T>, false>>}
 */
export async function until(find, patience = PATIENCE) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(10)) {
    const found = await find();
    if (found) return /** @type {Exclude<NonNullable<T>, false>} */ (found);
  }
  throw new Error(`gave up waiting for ${find}`);
}

/** Without the marks that isolate names. @param {string} text */
export function plain(text) {
  return text.replace(/[\u2068\u2069]/g, "");
}

export class Phone {
  /** @type {View | null} The last one that the page was sent. */
  view = null;
  /** How often the room has let the page in. */
  entries = 0;
  /** @type {string[]} Script errors, breaches of the security policy, and requests to elsewhere. */
  faults = [];
  /** @type {string[]} */
  sent = [];
  /** @type {{ box: Box, time: number } | null} */
  #lastTap = null;

  /** @param {Page} page @param {Awaited<ReturnType<typeof startProxy>>} proxy */
  constructor(page, proxy) {
    this.page = page;
    this.proxy = proxy;
    page.setDefaultTimeout(PATIENCE);
    const checkAddress = (/** @type {string} */ address) => {
      if (![proxy.host, ""].includes(new URL(address).host)) this.faults.push(address);
    };
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("request", (request) => checkAddress(request.url()));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text());
    });
    page.on("websocket", (socket) => {
      checkAddress(socket.url());
      socket.on("framesent", ({ payload }) => this.sent.push(String(payload)));
      socket.on("framereceived", ({ payload }) => {
        const frame = String(payload);
        if (frame === "joined") this.entries += 1;
        if (frame.startsWith("view:")) this.view = JSON.parse(frame.slice("view:".length));
      });
    });
  }

  /**
   * @param {Browser} browser
   * @param {string} link
   * @param {{ width: number, height: number }} [viewport]
   * @param {(page: Page) => Promise<unknown>} [prepare] Runs before the page loads.
   */
  static async open(browser, link, viewport = UPRIGHT, prepare) {
    const address = new URL(link);
    const proxy = await startProxy(new URL(link));
    const options = { viewport, hasTouch: true, isMobile: true };
    const context = await browser.newContext({ ...options, reducedMotion: "reduce" });
    const phone = new Phone(await context.newPage(), proxy);
    address.host = proxy.host;
    await prepare?.(phone.page);
    await phone.page.goto(address.href);
    return phone;
  }

  async close() {
    await this.page.context().close();
    this.proxy.close();
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Taps a button by its name, once it is on. @param {string | RegExp} name */
  async tap(name) {
    const button = this.button(name);
    const box = await until(() => button.boundingBox());
    await this.#avoidDoubleTap(box);
    await button.tap();
    this.#lastTap = { box, time: Date.now() };
  }

  /** Waits if a tap on `box` would be half of a double tap, and says whether it did. @param {Box} box */
  async #avoidDoubleTap(box) {
    if (!this.#lastTap) return false;
    const [one, other] = [box, this.#lastTap.box].map(middleOf);
    const isNear =
      Math.abs(one.x - other.x) < this.#lastTap.box.width / 2 + 10 &&
      Math.abs(one.y - other.y) < this.#lastTap.box.height / 2 + 10;
    const left = this.#lastTap.time + DOUBLE_TAP - Date.now();
    if (!isNear || left <= 0) return false;
    await sleep(left);
    return true;
  }

  /**
   * Taps `control`, and after `between` taps again a little to the side, or on `second`. The taps
   * are stamped 150 ms apart, however slow the machine is.
   * @param {Locator} control @param {() => Promise<unknown>} between @param {Locator} [second]
   */
  async tapTwice(control, between, second) {
    await control.tap({ trial: true });
    await sleep(DOUBLE_TAP);
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const touch = async (/** @type {{ x: number, y: number }} */ spot, timestamp = start) => {
      const send = "Input.dispatchTouchEvent";
      await devtools.send(send, { type: "touchStart", touchPoints: [spot], timestamp });
      await devtools.send(send, { type: "touchEnd", touchPoints: [], timestamp });
    };
    const spot = middleOf(await until(() => control.boundingBox()));
    await touch(spot);
    await between();
    const box = await second?.boundingBox();
    await touch(box ? middleOf(box) : { x: spot.x + 15, y: spot.y }, start + 0.15);
    await sleep(DOUBLE_TAP);
    await devtools.detach();
  }

  /** Waits until the page shows `text`. @param {string} text */
  async sees(text) {
    const shown = async () =>
      plain((await this.page.locator("main, dialog").allInnerTexts()).join("\n"));
    await until(async () => (await shown()).includes(text)).catch(async () =>
      assert.fail(`"${text}" is not in:\n${await shown()}`),
    );
  }

  /** @param {string} name */
  async join(name) {
    await this.page.locator("#name").fill(name);
    await this.tap("Join the table");
  }

  /** @param {string | RegExp} item */
  async menu(item) {
    await this.tap("Emotes and menu");
    await this.tap(item);
  }

  /** Waits until the page is back in its seat after `mishap`. @param {() => Promise<unknown>} mishap */
  async survives(mishap) {
    const [entries, seat] = [this.entries, this.view?.you];
    await mishap();
    await until(() => this.entries > entries);
    await this.page.locator("main:not(:has(.outage)) > :is(.game, .scores, .lobby)").waitFor();
    assert.equal(this.view?.you, seat);
  }

  /** As a locked phone: no script runs, and it wakes with a dead socket that is still marked open. */
  async freeze(time = 300) {
    const devtools = await this.page.context().newCDPSession(this.page);
    // Playwright keeps every page visible, and Chromium will not freeze one that is. So the
    // debugger stops the script, and the page is sent the event that it would get on waking.
    await devtools.send("Debugger.enable");
    const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
    await devtools.send("Debugger.pause");
    await paused;
    this.proxy.swallow("up", "down");
    await sleep(time);
    await devtools.detach();
    await this.page.evaluate(() => document.dispatchEvent(new Event("resume")));
  }

  /** As a phone that is out of reach until the page has noticed. */
  async cutOff() {
    this.proxy.cut();
    await this.page.locator(".outage").waitFor();
    this.proxy.mend();
  }

  /** Fails if the page scrolls sideways, or a control is off its side or too small to tap. */
  async checkLayout() {
    const faults = await this.page.evaluate(() => {
      const { clientWidth, scrollWidth } = document.documentElement;
      const wrong = [...document.querySelectorAll("button, input")].filter((control) => {
        const { left, right, width, height } = control.getBoundingClientRect();
        const isSmall =
          Math.min(width, height) < 42 && !control.matches(".cell, .box, .wide .rival");
        return left < 0 || right > clientWidth || isSmall;
      });
      const texts = wrong.map((control) => control.outerHTML.slice(0, 120));
      return scrollWidth > clientWidth ? [`${scrollWidth} pixels wide`, ...texts] : texts;
    });
    assert.deepEqual(faults, []);
  }

  /**
   * Does what the page is asking for, by taps, in the way that ends a game soonest: the first free
   * square, or a pass. A computer's move or a clock may take a button away, and then nothing is done.
   */
  playOn() {
    const qwixx = [".button.red", ".qwixx > footer .gold", ".qwixx > footer .green"];
    return this.#tapFirst([".pad .gold", ".cell", ...qwixx]);
  }

  /** Rolls the dice, unless they are not the page's or have rolled themselves. */
  roll() {
    return this.#tapFirst([".gold:has(.icon-dice)"]);
  }

  /** Pencils in the first Qwixx cross that is on offer, and says whether there was one. */
  async pencil() {
    const isTapped = await this.#tapFirst([":is(.sum, button.box)"]);
    if (isTapped) await this.page.locator(".box.picked").first().waitFor();
    return isTapped;
  }

  /** The Qwixx boxes that the page shows as pencilled in. */
  pencilled() {
    return this.page
      .locator(".box.picked")
      .evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  }

  /**
   * Taps the first control that is on, and not under a dialog.
   * @param {string[]} selectors @returns {Promise<boolean>}
   */
  async #tapFirst(selectors) {
    const target = await this.page.evaluate((wanted) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      for (const selector of wanted) {
        const box = scope
          .querySelector(`${selector}:not([aria-disabled=true])`)
          ?.getBoundingClientRect();
        if (box) return { x: box.x, y: box.y, width: box.width, height: box.height };
      }
      return null;
    }, selectors);
    if (!target) return false;
    // The page may have moved on meanwhile.
    if (await this.#avoidDoubleTap(target)) return this.#tapFirst(selectors);
    const { x, y } = middleOf(target);
    await this.page.touchscreen.tap(x, y);
    this.#lastTap = { box: target, time: Date.now() };
    return true;
  }

  /** What the page shows of the round's result, once it shows one. */
  async result() {
    const shown = await this.page.evaluate(() => ({
      headline: document.querySelector(".result h2")?.textContent,
      scores: [...document.querySelectorAll(".ranking li")].map((row) =>
        [".name", "b"].map((part) => row.querySelector(part)?.textContent ?? ""),
      ),
    }));
    if (!shown.headline) return null;
    const scores = shown.scores.map(([name, score]) => ({
      name: plain(name),
      score: Number(score.replace("−", "-")),
    }));
    return { headline: plain(shown.headline), scores };
  }

  async playToEnd(patience = 4 * PATIENCE) {
    return until(async () => (await this.result()) ?? void (await this.playOn()), patience);
  }
}
