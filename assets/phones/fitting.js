// Sizes that follow from the screen: pieces grow to the room that is left, and words shrink to their box.

import { el, withProperties } from "./dom.js";

const SHRINK = 0.93;
const SMALLEST_TEXT = 12;

/** Make a box of a fixed size, whose words shrink until they fit. */
export function fitted(spec, ...children) {
  return el(`${spec}.fitted`, children);
}

/** Finish what was just drawn. */
export function fitAll() {
  // Container queries would do this, but not on the older iPhones that a guest may bring.
  const pieces = [...document.querySelectorAll(".piece")];
  const sizes = pieces.map((piece) => ({ w: `${piece.clientWidth}px`, h: `${piece.clientHeight}px` }));
  for (const [index, piece] of pieces.entries()) withProperties(piece, sizes[index]);
  document.querySelectorAll(".fitted").forEach(fit);
}

function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  let size = Number.parseFloat(getComputedStyle(box).fontSize);
  while (overflows() && size > SMALLEST_TEXT) {
    size = Math.max(size * SHRINK, SMALLEST_TEXT);
    box.style.fontSize = `${size}px`;
  }
  if (overflows()) box.style.overflowWrap = "anywhere";
}
