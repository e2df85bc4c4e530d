// Makes a double tap count as one tap, as the app does with clicks. The first half usually changes
// what is under the finger, so the second would act on something that nobody has seen yet.

/** From the first release to the second press. */
const PAUSE = 400;
/** How far the second half may stray off the control. The smallest squares are further apart. */
const DRIFT = 10;
const CONTROLS = "button, input, .box";
/** The controls on which every tap counts. */
const REPEATING = ".pad .square, .field input";

export function ignoreSecondTaps() {
  /** @type {{ press: PointerEvent, area?: DOMRect, repeating: Element | null } | null} */
  let last = null;
  let released = -Infinity;
  let isSecond = false;

  /** @param {PointerEvent} press */
  const onPress = (press) => {
    const control = /** @type {Element} */ (press.target).closest(CONTROLS);
    isSecond =
      last !== null &&
      press.timeStamp - released < PAUSE &&
      (isWithin(press, last.area) || distance(press, last.press) < DRIFT) &&
      !(control && control === last.repeating);
    // A third tap must not pass for a repeat of one that was dropped.
    const repeating = !isSecond && control?.matches(REPEATING) ? control : null;
    last = { press, area: control?.getBoundingClientRect(), repeating };
  };
  /** @param {MouseEvent} event */
  const drop = (event) => {
    // A click from the keyboard has no `detail`.
    if (!isSecond || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("pointerdown", onPress, true);
  window.addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  // This one would move the focus, and could bring up the keyboard.
  window.addEventListener("mousedown", drop, true);
  window.addEventListener("click", drop, true);
}

/** @param {PointerEvent} point @param {DOMRect} [area] */
function isWithin({ x, y }, area) {
  return area !== undefined && x > area.left && x < area.right && y > area.top && y < area.bottom;
}

/** @param {PointerEvent} one @param {PointerEvent} other */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
