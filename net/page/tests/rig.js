// A real crisscross-server, a browser, and rooms with a bare WebSocket client as their host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, afterEach, before } from "node:test";
import WebSocket from "ws";

import { Phone, UPRIGHT, launch, until } from "./phone.js";

/** @type {import("node:child_process").ChildProcessByStdio<null, import("node:stream").Readable, null>} */
let server;
/** @type {import("playwright-core").Browser} */
let browser;
let address = "";
/** @type {Phone[]} */
const phones = [];
/** @type {Host[]} */
const hosts = [];

before(async () => {
  const binary = process.env.CRISSCROSS_SERVER;
  assert(binary, "CRISSCROSS_SERVER must be the path of crisscross-server");
  const options = ["--listen", "127.0.0.1:0", "--log", "error", "--grace", "2"];
  server = spawn(binary, options, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  address = String(line).replace("listening on", "").trim();
  browser = await launch();
});

afterEach(async () => {
  const faults = phones.flatMap((phone) => phone.faults);
  await Promise.all(phones.splice(0).map((phone) => phone.close()));
  hosts.splice(0).forEach((host) => host.socket.terminate());
  assert.deepEqual(faults, []);
});

after(async () => {
  await browser?.close();
  server?.kill();
});

export class Host {
  token = "";
  /** @type {string[]} */
  frames = [];
  socket = new WebSocket(`ws://${address}/`).on("message", (data) =>
    this.frames.push(String(data)),
  );

  /** Opens a room, in which Grandpa has the first seat. @param {string} settings */
  static async open(settings) {
    const host = new Host();
    hosts.push(host);
    await once(host.socket, "open");
    await host.send("hello:2:Grandpa:5", `host:${settings}`);
    host.token = host.last("hosted")[1];
    return host;
  }

  /** Waits for the answers, and fails on a refusal. @param {string[]} commands */
  async send(...commands) {
    const from = this.frames.length;
    [...commands, "ping"].forEach((command) => this.socket.send(command));
    await until(() => this.frames.includes("pong", from));
    const refusal = this.frames.slice(from).find((frame) => frame.startsWith("decline"));
    assert.equal(refusal, undefined, commands.join());
  }

  /** The fields of the latest frame of a kind. @param {string} verb */
  last(verb) {
    return (
      this.frames
        .filter((frame) => frame.startsWith(`${verb}:`))
        .at(-1)
        ?.split(":") ?? []
    );
  }

  /** Makes a move for the first seat, once that is due. @param {string} move */
  async play(move) {
    await until(() => this.last("state")[2]?.includes("0"));
    await this.send(`play:${this.last("state")[1]}:${move}`);
  }

  /** A phone that has opened this room's link. @param {Parameters<typeof openPhone>[1]} [size] @param {Parameters<typeof openPhone>[2]} [prepare] */
  phone(size, prepare) {
    return openPhone(`#${this.token}`, size, prepare);
  }

  /** A phone that is seated and ready. @param {string} name */
  async seat(name, size = UPRIGHT) {
    const phone = await this.phone(size);
    await phone.join(name);
    await phone.tap("I am ready");
    await phone.button("Wait for me").waitFor();
    return phone;
  }
}

/**
 * @param {string} hash
 * @param {Parameters<typeof Phone.open>[2]} [size]
 * @param {Parameters<typeof Phone.open>[3]} [prepare]
 */
export async function openPhone(hash, size, prepare) {
  const phone = await Phone.open(browser, `http://${address}/${hash}`, size, prepare);
  phones.push(phone);
  return phone;
}

/** A game of Grandpa, who begins, against Mum on a phone. @param {string} settings */
export async function duel(settings, size = UPRIGHT) {
  const host = await Host.open(settings);
  const phone = await host.seat("Mum", size);
  await host.send("ready:1", "start");
  await phone.page.locator(".game").waitFor();
  return { host, phone };
}

/** The Qwixx table in a phone's latest view. @param {Phone} phone */
export function qwixxOf(phone) {
  const table = phone.view?.round?.table;
  assert(table?.game === "qwixx");
  return table;
}

/** The board in a phone's latest view. @param {Phone} phone */
export function boardOf(phone) {
  const table = phone.view?.round?.table;
  assert(table?.game === "tictactoe");
  return table;
}
