// The app's Fluent messages, from the parts that the build script makes of them.

/** @typedef {{ argument: string, variants?: Record<string, Part>, default?: string }} Placeable */
/** @typedef {string | Placeable | unknown[]} Part A list holds further parts. */
/** @typedef {Record<string, string | number>} Arguments */

/** @type {Record<string, Part>} */
let messages = {};
let language = "";
let plurals = new Intl.PluralRules();

/**
 * Speaks the first of the browser's languages that Crisscross has, or else English.
 * @param {(file: string) => Promise<any>} load
 */
export async function loadWords(load) {
  /** @type {Record<string, string>} */
  const files = await load("languages.json");
  const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const code = codes.find((one) => Object.hasOwn(files, one)) ?? "en";
  messages = await load(files[code]);
  // The page starts out marked as British English, whose lists have no comma before "and".
  if (code !== "en") document.documentElement.lang = code;
  language = document.documentElement.lang;
  plurals = new Intl.PluralRules(language);
}

/**
 * The id must be written out in the call: that is how the build script and the tests find it.
 * @param {string} id
 * @param {Arguments} [values]
 */
export function tr(id, values = {}) {
  return write(messages[id] ?? id, values);
}

/** @param {Part} part @param {Arguments} values @returns {string} */
function write(part, values) {
  if (typeof part === "string") return part;
  if (Array.isArray(part))
    return /** @type {Part[]} */ (part).map((inner) => write(inner, values)).join("");
  const value = values[part.argument];
  if (!part.variants) return typeof value === "number" ? numeral(value) : value;
  const category = typeof value === "number" ? plurals.select(value) : value;
  const { variants, default: fallback = "" } = part;
  return write(variants[value] ?? variants[category] ?? variants[fallback], values);
}

/** With a real minus sign. @param {number} value */
export function numeral(value) {
  return String(value).replace("-", "−");
}

/** @param {string[]} items @param {Intl.ListFormatType} [type] */
export function list(items, type) {
  return new Intl.ListFormat(language, { type }).format(items);
}

/**
 * A name whose direction of writing cannot spread to the words around it.
 * @param {string | null | undefined} name
 */
export function isolated(name) {
  return `\u2068${(name ?? "").replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;
}

/**
 * A player's name as it is shown. One that Crisscross gave them is stored in English.
 * @param {Partial<Member> | null | undefined} member
 */
export function called(member) {
  const { name = "", level } = member ?? {};
  const seat = /^Player ([1-5])$/.exec(name)?.[1];
  if (seat) return isolated(tr("seat-default-name", { seat: Number(seat) }));
  return isolated(level ? tr("level-character", { level }) : name);
}

/** @param {View} view @param {number[]} seats */
export function namesOf(view, ...seats) {
  return list(seats.map((seat) => called(view.seats[seat])));
}

/** The colour and number of a box. @param {QwixxTable} table @param {string} cross */
export function boxOf(table, cross) {
  const [column, index] = cross.split(",").map(Number);
  const row = table.rows.find((it) => it.index === index);
  return { colour: row?.colours[column] ?? "bonus", number: row?.numbers[column] ?? 0 };
}

/** Such as "red 4 and blue 10". @param {QwixxTable} table @param {string[]} crosses */
export function boxNames(table, crosses) {
  return list(crosses.map((cross) => tr("qwixx-box", boxOf(table, cross))));
}

/** @param {string} reason What follows `decline:`. */
export function refusal(reason) {
  /** @type {Record<string, string>} */
  const sentences = {
    banned: tr("page-banned"),
    "room id is invalid": tr("net-invalid-room"),
    "room is full": tr("page-no-seat"),
    "not your turn": tr("net-not-your-turn"),
    "invalid coords": tr("net-illegal-move"),
    "illegal move": tr("net-illegal-move"),
    "stale move": tr("net-stale-move"),
    "unexpected turn": tr("net-unexpected-turn"),
    "unsupported version": tr("net-unsupported-version"),
    "not ready": tr("net-not-ready"),
    "seat is gone": tr("page-seat-gone"),
    "too fast": tr("net-too-fast"),
    "too many emotes": tr("net-too-many-emotes"),
    "too many guesses": tr("net-too-many-guesses"),
    "older client": tr("net-older-client"),
    "name is taken": tr("net-name-taken"),
    "offer refused": tr("net-offer-refused"),
  };
  return sentences[reason] ?? tr("net-not-now");
}

/** The emotes that everybody may send come first. @returns {Record<string, string>} */
export function emoteNames() {
  return {
    hello: tr("emote-hello"),
    laugh: tr("emote-laugh"),
    wow: tr("emote-wow"),
    think: tr("emote-think"),
    oops: tr("emote-oops"),
    "well-played": tr("emote-well-played"),
    love: tr("emote-love"),
    cool: tr("emote-cool"),
    party: tr("emote-party"),
    sleepy: tr("emote-sleepy"),
  };
}

/** @param {View} view */
export function gameName(view) {
  if (view.rules.startsWith("qwixx")) return tr("qwixx");
  if (view.rules.endsWith("ultimate")) return tr("tictactoe-preset-ultimate");
  if (/x4 gravity/.test(view.rules)) return tr("tictactoe-preset-four");
  return /x5 (classic|exact)/.test(view.rules) ? tr("tictactoe-preset-five") : tr("tictactoe");
}

/** The room's settings, each in a few words. @param {View} view */
export function settingsOf(view) {
  const [game, variant, mode] = view.rules.split(" ");
  const length =
    view.best_of > 1 ? tr("best-of-rounds", { rounds: view.best_of }) : tr("single-game");
  const time = view.timer === null ? null : duration(Math.round(view.timer / 1000));
  if (game === "qwixx") {
    /** @type {Record<string, string>} */
    const sheets = {
      classic: tr("qwixx-sheet-classic"),
      "mixed-colours": tr("qwixx-sheet-mixed-colours"),
      "mixed-numbers": tr("qwixx-sheet-mixed-numbers"),
      bonus: tr("qwixx-sheet-bonus"),
    };
    return {
      facts: [sheets[variant], length, time ? tr("qwixx-timer", { time }) : tr("lobby-no-timer")],
      about: tr("qwixx-sheet-about", { sheet: variant.replace("-", "") }),
    };
  }
  const [width, height, line] = variant.split("x").map(Number);
  const size = tr("page-board-size", { width, height });
  return {
    facts: [size, length, time ? tr("tictactoe-timer", { time }) : tr("lobby-no-timer")],
    about: tr("tictactoe-rule-about", { mode, line }),
  };
}

/** @param {number} seconds */
function duration(seconds) {
  return seconds % 60
    ? tr("duration-seconds", { seconds })
    : tr("duration-minutes", { minutes: seconds / 60 });
}
