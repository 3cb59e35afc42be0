// Building the page. Text only ever becomes a text node, so no name can be markup.

import { pictureAddress } from "./pictures.js";

/** Make an element. `spec` is a tag with classes, as in "p.note". Children that are false or null are left out. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat(Number.POSITIVE_INFINITY).filter(Boolean));
  return element;
}

export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Give an element values that its style sheet reads, as in `var(--columns)`. */
export function withProperties(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(`--${name}`, value);
  return element;
}

const presses = new WeakMap();

/** Make a button. `key` names it from one drawing to the next. With no `press` it is disabled, but can be read. */
export function button(key, classes, press, ...children) {
  const element = withAttributes(el(`button.${classes}`, children), { type: "button", "data-key": key });
  if (press) presses.set(element, press);
  else element.setAttribute("aria-disabled", "true");
  return element;
}

const DOUBLE_TAP = { time: 400, distance: 24 };
let last = null;

document.addEventListener("click", (event) => {
  const target = event.target.closest("button");
  const tap = event.detail > 0 && { x: event.clientX, y: event.clientY, at: event.timeStamp, key: target?.dataset.key };
  // The second half of a double tap must not land on whatever took the first one's place.
  const near = tap && last && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.distance;
  if (near && tap.at - last.at < DOUBLE_TAP.time && tap.key !== last.key) return;
  last = tap;
  presses.get(target)?.(event);
});

// A long press holds a card, and must not bring up the browser's menu.
document.addEventListener("contextmenu", (event) => event.target.closest("input") || event.preventDefault());

/** Make a white icon that takes the colour of the text around it. */
export function icon(name) {
  const element = withAttributes(el("span.icon"), { "aria-hidden": "true" });
  element.style.setProperty("--icon", `url("${pictureAddress(name.includes("/") ? name : `icon/${name}`)}")`);
  return element;
}

/** Make a picture. Its words always stand beside it. */
export function art(name) {
  if (!name) return null;
  if (/(^|\/)(icon[/-]|emblem-)/.test(name)) return el("span.art.sign", icon(name));
  return withAttributes(el("img.art"), { src: pictureAddress(name), alt: "", draggable: "false" });
}

export function face(player) {
  return el("span.face", player.face.map(art));
}

/** Give a part of the page new children. Nodes that stay are kept, with their focus and any finger on them. */
export function fill(parent, ...children) {
  patchChildren(parent, el("div", children));
}

function patchChildren(parent, wanted) {
  const [olds, news] = [[...parent.childNodes], [...wanted.childNodes]];
  for (const old of olds.slice(news.length)) old.remove();
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) old.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) {
      if (old.data !== node.data) old.data = node.data;
    } else if (node.nodeName === "IMG" && old.src !== node.src) old.replaceWith(node);
    else patch(old, node);
  });
}

function patch(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids setting the attribute, and allows the property.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  presses.set(old, presses.get(node));
  patchChildren(old, node);
}
