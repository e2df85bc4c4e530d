// Screens describe their elements, and `patch` changes only what differs. An element that stays
// keeps its focus and its half-typed text. A string always becomes text, and never markup.

/**
 * `on…` is a listener, `--…` a custom property, and `key` tells an element from another in the same
 * place. The rest are attributes, which are left out when they are null or undefined.
 * @typedef {Record<string, unknown>} Props
 */
/** @typedef {{ tag: string, props: Props, children: Child[] }} Description */
/** @typedef {Description | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = ["svg", "use", "line"];

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as `p.hint.small`.
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  const all = classes(...names, /** @type {string | undefined} */ (props.class));
  return { tag, props: { ...props, class: all || null }, children: children.flat() };
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Makes the children of `parent` match. A missing child is an empty text, so that its siblings
 * keep their places.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const nodes = [...parent.childNodes];
  children.forEach((child, place) => {
    const old = nodes.at(place);
    const node = child && typeof child === "object" ? element(old, child) : text(old, child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  nodes.slice(children.length).forEach((node) => node.remove());
}

/** @param {Node | undefined} old @param {string} data */
function text(old, data) {
  if (!(old instanceof Text)) return new Text(data);
  if (old.data !== data) old.data = data;
  return old;
}

/** @param {Node | undefined} old @param {Description} description */
function element(old, description) {
  const { tag, props, children } = description;
  const before = old && described.get(old);
  const fits = before?.tag === tag && before.props.key === props.key;
  const node = /** @type {HTMLElement} */ (fits ? old : create(tag));
  const had = fits ? before.props : {};
  for (const name of Object.keys({ ...had, ...props })) {
    if (name !== "key" && had[name] !== props[name]) set(node, name, props[name]);
  }
  described.set(node, description);
  patch(node, children);
  return node;
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {HTMLElement} node @param {string} name @param {unknown} value */
function set(node, name, value) {
  const isAbsent = value === undefined || value === null;
  if (name.startsWith("--")) {
    node.style.setProperty(name, isAbsent ? "" : String(value));
  } else if (name.startsWith("on") || name === "value" || name === "checked") {
    // Writing a field's own text back would move its cursor.
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? null);
  } else if (isAbsent) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, String(value));
  }
}
