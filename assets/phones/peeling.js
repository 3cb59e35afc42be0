// Secret cards that lie face down. One is peeled by a press or follows a drag, and closes when it is let go.

import { art, button, el, fill, icon, withAttributes, withProperties } from "./dom.js";
import { liesSideBySide } from "./facts.js";
import { fitted } from "./fitting.js";
import { maskedArt } from "./masking.js";
import { briefly } from "./names.js";
import { change, say, state } from "./state.js";

const CARDS_A_ROW = 5;
const DRAG = { start: 10, whole: 140 }; // Pixels upwards: what counts as a drag, and what peels a whole card.
const peeled = document.getElementById("peeled");
let heldButton = null;
let thumb = null; // Where it came down and, once it drags, how much was peeled by then.

/** Give the sections on a card: the one that the decision is about, those that are kept apart, or the rest. */
function sectionsOn(card) {
  const { secrets, prompt } = state.screen;
  if (card === "subject") return prompt?.props.peel ? secrets.slice(0, 1) : [];
  const others = secrets.slice(prompt?.props.peel ? 1 : 0);
  return others.filter((part) => part.apart === (card === "apart"));
}

/** Make a button that shows a card while it is held. A keyboard cannot hold one, so its press keeps all open. */
function peelButton(key, card, classes, ...children) {
  const keepOpen = (event) => event.detail === 0 && change({ hand: "open", listing: true });
  return withAttributes(button(key, classes, keepOpen, children), { "data-peel": card });
}

/** Draw the tops of the cards that are always within reach. */
export function tuckedCards() {
  const back = () => art(state.screen.game.back);
  const tucked = (key, card, label) =>
    peelButton(key, card, "tucked", back(), fitted("span.caption", el("strong", label)));
  const [apart] = sectionsOn("apart");
  return [apart && tucked("hold.apart", "apart", apart.title), tucked("hold", "rest", say("hold"))];
}

/** Draw the card that the decision is about and, on a first visit, the one that is kept apart. */
export function cardsToPeel() {
  const { game, prompt } = state.screen;
  const card = (name, label) => {
    const back = el("span.lying", art(game.back), el("span.dog-ear"), el("span.press", icon("eye"), say("hold")));
    return peelButton(`peel.${name}`, name, "place", fitted("span.caption", el("strong", briefly(label))), back);
  };
  const unseen = sectionsOn("apart").filter((part) => !part.folded);
  const cards = [...unseen.map((part) => card("apart", part.title)), card("subject", prompt.props.peel)];
  return withProperties(el("div.piece.places.to-peel", cards), { columns: cards.length, marks: 0 });
}

export function drawPeeled() {
  // Nothing may tell when a finger leaves a button that has gone.
  if (!heldButton?.isConnected) state.peeled = null;
  peeled.hidden = !state.peeled || state.screen?.kind !== "playing";
  document.body.classList.toggle("looking", !peeled.hidden);
  if (peeled.hidden) return fill(peeled);
  const sections = sectionsOn(state.peeled);
  const draw = state.peeled === "rest" ? listed : portrayed;
  const face = el("div.secret-face", sections.length ? sections.map(draw) : el("p.soft.centred", say("no_secrets")));
  fill(peeled, el("div.peeling", face, el("div.peel", art(state.screen.game.back)), el("div.curl")));
}

/** Draw a section as one large picture. Its first words lie above it, clear of the thumb. */
function portrayed({ title, facts: [first, ...rest] }) {
  const line = (fact) => fitted("p.line", el("span", briefly(fact.text)));
  const picture = el("div.likeness", maskedArt(first.art));
  return el("section.one-secret", el("h2", title), line(first), picture, rest.map(line));
}

/** Draw a section in a share of the card that follows from the number of its facts alone. */
function listed(part) {
  const line = (fact) => el("li", maskedArt(fact.art), fitted("span.words", el("span", briefly(fact.text))));
  const cards = liesSideBySide(part);
  const rows = cards ? Math.ceil(part.facts.length / CARDS_A_ROW) : part.facts.length;
  const section = el("section.listed", el("h2", part.title), el(cards ? "ul.in-rows" : "ul", part.facts.map(line)));
  return withProperties(section, { rows });
}

/** Keep the back's edge with the thumb, from wherever the press had brought it. */
function followThumb(event) {
  if (peeled.hidden || event.pointerId !== thumb.id) return;
  const risen = thumb.y - event.clientY;
  if (thumb.share === null && risen < DRAG.start) return;
  const [opening] = peeled.querySelector(".peel").getAnimations();
  thumb.share ??= opening?.effect.getComputedTiming().progress ?? 1;
  const share = Math.min(Math.max(thumb.share + risen / DRAG.whole, 0), 1);
  withProperties(peeled, { share }).classList.add("following");
}

document.addEventListener("pointerdown", (event) => {
  heldButton = event.target.closest("[data-peel]");
  if (!heldButton) return;
  thumb = { id: event.pointerId, y: event.clientY, share: null };
  withProperties(peeled, { share: 1 }).classList.remove("following");
  change({ peeled: heldButton.dataset.peel });
});
document.addEventListener("pointermove", followThumb);
for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, () => state.peeled && change({ peeled: null }));
}
