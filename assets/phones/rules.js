// How to play: the computer's own pages, with the house rules in force.

import { art, button, el, icon } from "./dom.js";
import { change, page, say, state } from "./state.js";

const RETRY = 1000;
const book = { edition: null, pages: [], at: 0, game: null };

export function openRules() {
  forgetRules();
  change({ tab: "rules" });
}

/** Have the pages asked for again when they are next drawn, since set-up may have changed a house rule. */
function forgetRules() {
  book.edition = null;
}

export function rules() {
  fetchPages();
  const shown = book.pages[book.at];
  if (!shown) return el("p.soft.centred", say("locked"));
  const { title, paragraphs, rulings, pieces } = shown;
  const lines = (texts) => texts.map((text) => el("p", text));
  return el(
    "article.card.rules",
    el("div.plate", pieces.map(art)),
    el("h1", title),
    lines(paragraphs),
    rulings.length > 0 && el("aside", el("h2", icon("star"), say("rulings")), lines(rulings)),
  );
}

export function rulesAction() {
  const turn = (key, sign, at) => {
    const press = book.pages[at] && (() => turnTo(at));
    return button(key, "button.main.round", press, icon(sign), el("span.unseen", say(key)));
  };
  const place = el("p.folio", book.pages.length > 0 && `${book.at + 1} / ${book.pages.length}`);
  const close = button("no", "button.plain", () => change({ tab: "play" }), say("back"));
  return el(
    "div.pager",
    state.screen.kind !== "playing" && close,
    turn("previous", "chevron-left", book.at - 1),
    place,
    turn("next", "chevron-right", book.at + 1),
  );
}

function turnTo(at) {
  book.at = at;
  page.draw();
  document.getElementById("main").scrollTop = 0;
}

async function fetchPages() {
  const { game, players, kind } = state.screen;
  const edition = [document.documentElement.lang, game.art, players.length, kind].join();
  if (edition === book.edition) return;
  if (game.art !== book.game) Object.assign(book, { game: game.art, pages: [], at: 0 });
  book.edition = edition;
  const answer = await page.ask("rules");
  if (edition !== book.edition) return;
  if (answer?.pages) {
    book.pages = answer.pages;
    return page.draw();
  }
  setTimeout(() => {
    forgetRules();
    page.draw();
  }, RETRY);
}
