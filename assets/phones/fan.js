// A hand of cards and the slots that they go into, by a tap or by dragging. Each slot is one step of the prompt.

import { button, el, icon, withAttributes, withProperties } from "./dom.js";
import { band, cardFace, fan } from "./pieces.js";
import { say, state } from "./state.js";
import { setPicks } from "./steps.js";

const DRAG = 10; // Pixels. Any less is a tap.
let drag = null;

export function handAndSlots() {
  const { step, props } = state.screen.prompt;
  const all = step.choices.flatMap((choice) => Array(choice.held).fill(choice));
  // The hand closes up, since a gap would tell which card has gone.
  const held = step.choices.flatMap((choice) => {
    const laid = state.picks.filter((key) => key === choice.key).length;
    return Array.from({ length: choice.held - laid }, (_, copy) => heldCard(choice, copy));
  });
  const slots = withProperties(el("div.piece.slots", props.places.map(slot)), { columns: props.places.length });
  return [slots, fan(held, all.length)];
}

function heldCard(choice, copy) {
  const { places } = state.screen.prompt.props;
  const empty = places.findIndex((_, index) => !state.picks[index]);
  const press = () => lay(choice.key, empty < 0 ? places.length - 1 : empty);
  const key = copy ? `pick.${choice.key}.${copy}` : `pick.${choice.key}`;
  return withAttributes(button(key, "choice.in-hand", press, cardFace(choice)), { "data-card": choice.key });
}

function slot(place, index) {
  const choice = state.screen.prompt.step.choices.find(({ key }) => key === state.picks[index]);
  const content = choice ? cardFace(choice) : [icon(place.band.art), el("span.unseen", say("empty_slot"))];
  const outline = el(place.sideways ? "span.outline.sideways" : "span.outline", content);
  const element = button(`slot.${place.id}`, "slot", choice && (() => lay(null, index)), band(place.band), outline);
  withProperties(element, { band: `var(--${place.band.colour})` });
  return withAttributes(element, { "data-slot": index, ...(choice && { "data-card": choice.key }) });
}

/** Put a card, or nothing, into a slot. One that comes `from` another slot changes places with what was there. */
function lay(key, index, from) {
  const picks = [...state.picks];
  if (from !== undefined) picks[from] = picks[index];
  picks[index] = key;
  setPicks(picks);
}

function slotAt({ clientX, clientY }) {
  const under = (element) => {
    const box = element.getBoundingClientRect();
    return box.left <= clientX && clientX <= box.right && box.top <= clientY && clientY <= box.bottom;
  };
  return [...document.querySelectorAll("[data-slot]")].find(under)?.dataset.slot;
}

document.addEventListener("pointerdown", (event) => {
  const source = event.target.closest("[data-card]");
  drag = source && { source, x: event.clientX, y: event.clientY, card: source.querySelector(".playing-card") };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || drag.ended) return;
  const x = event.clientX - drag.x;
  const y = event.clientY - drag.y;
  drag.moved ||= Math.hypot(x, y) > DRAG;
  if (!drag.moved) return;
  drag.source.classList.add("dragged");
  drag.card.style.translate = `${x}px ${y}px`;
});

document.addEventListener("pointerup", (event) => {
  if (!drag) return;
  drag.ended = true;
  if (!drag.moved || !drag.source.isConnected) return;
  const { card, slot: from } = drag.source.dataset;
  const to = slotAt(event);
  if (to !== undefined) lay(card, to, from);
  else if (from !== undefined) lay(null, from);
  else setPicks(state.picks);
});

document.addEventListener("pointercancel", () => {
  if (drag?.moved) setPicks(state.picks);
  drag = null;
});

// A mouse ends its drag with a click.
document.addEventListener("click", (event) => event.detail > 0 && drag?.moved && event.stopPropagation(), true);
