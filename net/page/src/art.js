// Pictures, put together from the app's sheets in the same way as in app/ui/src/art.

import { h } from "./dom.js";

// app/ui/tests/page.rs compares these four with the app's own cast.
const GUIDE = ["fae #DCEEFD"];
const RIVALS = {
  idiot: "bo #E3F0C4",
  easy: "pip #FFDCE8",
  medium: "marlo #C9E0FA",
  hard: "vera #FFD9B0",
  impossible: "bolt #C8F0E6",
  mastermind: "nana-max #C9B6EE",
};
const PEOPLE = [
  "auburn #FFD9D2",
  "cap #CFE6FA",
  "plaits #E6DBFA",
  "headphones #FFE7A8",
  "ponytail #D5EFD2",
  "bow-tie #B9DDE6",
  "waves #D2F1EC",
  "hoodie #DDF2B8",
  "streak #FFF0BF",
  "beard #C6E3F5",
  "silver-curls #FACFDA",
  "glasses #D6DCFA",
];
const HATS = ["party", "top", "crown", "wizard", "viking", "flowers", "cowboy", "bobble"];

/** Portrait numbers come in blocks of six figures: once bareheaded, and then once in each hat. */
const BLOCK_FIGURES = 6;
const BLOCK = BLOCK_FIGURES * (1 + HATS.length);

/** The numbers of the bareheaded portraits. */
export const PORTRAITS = PEOPLE.map(
  (_, figure) => Math.floor(figure / BLOCK_FIGURES) * BLOCK + (figure % BLOCK_FIGURES),
);

/** @type {Record<string, string>} */
let sheets = {};
/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {Record<string, string>} loaded */
export function setArt(loaded) {
  sheets = loaded;
  // Icons take the colour of their text, so they live in the document and not in images.
  const icons = sheets.icons.replace(/ (id="|href="#)/g, " $1icon-");
  const sheet = new DOMParser().parseFromString(icons, "image/svg+xml").documentElement;
  document.querySelector("#icons")?.append(sheet);
  // A board may have hundreds of marks, which share these.
  for (const mark of ["mark-x", "mark-o", "mark-x-swapped", "mark-o-swapped"]) {
    const address = draw([mark], ["pieces"], centred(94));
    document.documentElement.style.setProperty(`--${mark}`, `url("${address}")`);
  }
  const favicon = draw(["app-icon"], ["tiles", "pieces", "logo"], centred(72));
  document.querySelector("link[rel=icon]")?.setAttribute("href", favicon);
}

/**
 * Who stands for a player. Without one it is Fae, the guide.
 * @param {Player | null} player
 * @returns {{ figure: string, tint: string, hat: string | undefined }}
 */
export function characterOf(player) {
  let [entry, hat] = [GUIDE[0], -1];
  if (player?.level) {
    entry = RIVALS[/** @type {keyof RIVALS} */ (player.level)] ?? entry;
  } else if (player) {
    const number = player.portrait ?? 0;
    const place = number % BLOCK_FIGURES;
    const known = PEOPLE.at(Math.floor(number / BLOCK) * BLOCK_FIGURES + place);
    entry = known ?? PEOPLE[place];
    if (known) hat = Math.floor((number % BLOCK) / BLOCK_FIGURES) - 1;
  }
  const [figure, tint] = entry.split(" ");
  return { figure, tint, hat: HATS[hat] };
}

/** @param {number} side */
function centred(side) {
  return `${-side / 2} ${-side / 2} ${side} ${side}`;
}

/**
 * The address of a picture of `parts`. Where two sheets have the same id, the earlier one wins.
 * @param {string[]} parts @param {string[]} names @param {string} frame
 */
function draw(parts, names, frame, colour = "#000") {
  const key = [parts, names, colour].join();
  let address = addresses.get(key);
  if (!address) {
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${frame}" color="${colour}" fill="none" ` +
      `stroke-linecap="round" stroke-linejoin="round">` +
      `<defs>${names.map((name) => sheets[name]).join("")}</defs>` +
      `${parts.map((id) => `<use href="#${id}"/>`).join("")}</svg>`;
    address = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    addresses.set(key, address);
  }
  return address;
}

/** @param {Player | null} player @param {string} mood */
function sheetsOf(player, mood) {
  const { figure, hat } = characterOf(player);
  const own = [`characters/${figure}`, `moods/${mood}`, "chibi", "face"];
  return hat ? [`hats/${hat}`, ...own] : own;
}

/** @param {Player | null} player */
export function portrait(player) {
  const src = draw(["portrait"], sheetsOf(player, "idle"), centred(120), characterOf(player).tint);
  return h("img.portrait", { src, alt: "" });
}

/**
 * A whole figure, before a disc of its tint.
 * @param {Player | null} player
 * @param {"idle" | "think" | "cheer" | "sulk" | "wave" | "surprised"} mood
 */
export function chibi(player, mood) {
  const src = draw(["figure"], sheetsOf(player, mood), "-82 -71 164 164");
  return h("img.chibi", { src, alt: "", "--tint": characterOf(player).tint });
}

/** @param {string} colour @param {number | null} face Without one the die is blank. */
export function dieImage(colour, face) {
  const parts = face ? [`${colour}-die`, `pips-${face}`] : [`${colour}-die`];
  const pips = colour === "white" || colour === "yellow" ? "#1F2A3C" : "#FFFFFF";
  return draw(parts, ["pieces"], centred(76), pips);
}

/** @param {string} emote */
export function emoteFace(emote) {
  const src = draw([emote === "laugh" ? "laughing" : emote], ["emotes", "face"], centred(96));
  return h("img.emote", { src, alt: "", key: emote });
}

/** @param {string} alt */
export function logo(alt) {
  return h("img.logo", { src: draw(["logo"], ["logo"], "-6 -131 707 159"), alt });
}

/** @param {string} name An id in icons.svg. */
export function icon(name) {
  const props = { class: `icon-${name}`, viewBox: centred(25), "aria-hidden": true };
  return h("svg.icon", props, h("use", { href: `#icon-${name}` }));
}
