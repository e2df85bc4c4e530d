// What the page remembers between visits.

/**
 * @typedef {object} Memory
 * @property {string} secret What a room knows this phone's seat by.
 * @property {string} key What a room knows someone whom it removed by.
 * @property {string} name
 * @property {number | null} portrait
 * @property {string} token The room that the page was last inside, if it has not left.
 * @property {boolean} isWatching
 */

const ITEM = "crisscross";

/** @param {number} bytes */
function randomHex(bytes) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}

/** @returns {Partial<Memory>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(ITEM) ?? "{}") ?? {};
  } catch {
    return history.state ?? {};
  }
}

/** @returns {Memory} */
function load() {
  const { secret = "", key = "", name, portrait, token, isWatching } = stored();
  return {
    secret: /^[0-9a-f]{32}$/.test(secret) ? secret : randomHex(16),
    key: /^[1-9]\d{0,17}$/.test(key) ? key : BigInt(`0x1${randomHex(7)}`).toString(),
    name: typeof name === "string" ? name : "",
    portrait: typeof portrait === "number" ? portrait & 255 : null,
    token: typeof token === "string" ? token : "",
    isWatching: isWatching === true,
  };
}

export const memory = load();

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(ITEM, JSON.stringify(memory));
  } catch {
    // Storage is blocked. The tab's own history entry at least outlives a reload.
    history.replaceState(memory, "");
  }
}

// At once, so that a second tab has the same secret.
remember({});
