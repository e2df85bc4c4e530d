// A WebSocket that comes back by itself. Phones sleep, and may wake with a dead socket that is still
// marked open, so nothing here trusts one that has not just answered.

const HEARTBEAT = 1500;
/** Longer than a room may spend storing a result, during which it answers nothing. */
const SILENCE = 4000;
/** By the number of failures so far: quick for a phone whose Wi-Fi is waking, patient for a slow one. */
const CONNECT_TIMEOUTS = [1500, 1500, 3000, 1500, 8000];
const RETRY_DELAYS = [50, 150, 300, 500, 1000];
/** Waking fires several events at once, which need only one socket between them. */
const SAME_WAKING = 250;
/** How long a socket stays open beside its successor, so that the seat is never seen empty. */
const HANDOVER = 2000;

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(frame: string) => void} onFrame
 * @property {(failures: number) => void} onDown Nothing more will be heard until `onOpen`.
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{ sent: number, then?: () => void }[]} Those that have had no `pong` yet. */
  #pings = [];
  #listener;
  #isWanted = false;
  #failures = 0;
  #created = 0;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => this.#wake();
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
    setInterval(() => this.#beat(), HEARTBEAT);
  }

  /** Connects afresh, and keeps connected. */
  start() {
    this.stop();
    this.#isWanted = true;
    this.#connect();
  }

  stop() {
    this.#isWanted = false;
    this.#drop();
  }

  /**
   * @param {string} frame
   * @param {() => void} [then] Called once all that the frame caused has been heard. A room answers
   *   in order, so that is when a `ping` behind it comes back.
   */
  send(frame, then) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(frame);
    if (then) this.#ping(then);
  }

  /** @param {() => void} [then] */
  #ping(then) {
    this.#pings.push({ sent: Date.now(), then });
    this.#socket?.send("ping");
  }

  #beat() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (!this.#pings.length) this.#ping();
    else if (Date.now() - this.#pings[0].sent > SILENCE) this.#fail();
  }

  #wake() {
    const isFresh = this.#socket && Math.abs(Date.now() - this.#created) < SAME_WAKING;
    if (!this.#isWanted || document.hidden || isFresh) return;
    this.#failures = 0;
    this.#drop(HANDOVER);
    this.#connect();
  }

  #connect() {
    // The page's own folder, which may be below the root of a proxy.
    const address = new URL(".", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#created = Date.now();
    const patience = CONNECT_TIMEOUTS[this.#failures % CONNECT_TIMEOUTS.length];
    this.#timer = window.setTimeout(() => this.#fail(), patience);
    socket.onclose = () => this.#fail();
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#listener.onOpen();
    };
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      if (data === "pong") this.#pings.shift()?.then?.();
      else if (typeof data === "string") this.#listener.onFrame(data);
    };
  }

  #fail() {
    const delay = RETRY_DELAYS[Math.min(this.#failures, RETRY_DELAYS.length - 1)];
    this.#failures += 1;
    this.#drop();
    // A hidden tab waits until it is seen, or it could take the seat from the tab in use.
    this.#timer = window.setTimeout(() => document.hidden || this.#connect(), delay);
  }

  /** @param {number} [linger] How long an open socket is left open, unheard. */
  #drop(linger = 0) {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = null;
    this.#pings = [];
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      if (linger && socket.readyState === WebSocket.OPEN) setTimeout(() => socket.close(), linger);
      else socket.close();
    }
    this.#listener.onDown(this.#failures);
  }
}
