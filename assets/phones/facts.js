// Sections of a description, and lines of the log.

import { art, el, face } from "./dom.js";
import { fitted } from "./fitting.js";
import { maskedArt } from "./masking.js";
import { briefly } from "./names.js";
import { player } from "./state.js";

const CAPTION = 12; // Pictures with no more letters than this lie side by side, like a hand of cards.

export function section(part) {
  return listed(part, (fact) => el("li", art(fact.art) ?? el("span.art"), el("span.words", fact.text)));
}

/** Draw a section whose size follows from the number of its facts alone. */
export function secretSection(part) {
  return listed(part, (fact) => el("li", maskedArt(fact.art), fitted("span.words", el("span", briefly(fact.text)))));
}

export function liesSideBySide({ facts }) {
  return facts.length > 3 && facts.every((fact) => fact.art && fact.text.length <= CAPTION);
}

function listed({ title, facts }, line) {
  const cards = liesSideBySide({ facts });
  return el("section.facts", el("h2", title), el(cards ? "ul.cards" : "ul", facts.map(line)));
}

/** List entries of the log, the newest first. */
export function entries(log) {
  const line = ({ text, detail, art: name, seat }) => {
    const picture = art(name) ?? (seat ? face(player(seat)) : el("span.art"));
    return el("li", picture, el("span.words", text, detail && el("small", detail)));
  };
  return el("ul", log.map(line).reverse());
}
