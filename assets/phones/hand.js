// The secrets that stay open: a secret decision, or the list that a screen reader can read. Both are soon put away.

import { decision } from "./choosing.js";
import { button, el, fill, icon, withAttributes } from "./dom.js";
import { secretSection } from "./facts.js";
import { lineButtons } from "./lines.js";
import { drawPeeled, tuckedCards } from "./peeling.js";
import { change, page, say, state } from "./state.js";

const IDLE = 60_000;
const part = (id) => document.getElementById(id);
let idleTimer;

export function decidesInSecret() {
  return state.hand === "open" && !state.listing && Boolean(state.screen?.prompt?.secret);
}

/** Open the secret decision. */
export function openHand() {
  change({ hand: "open", listing: false, asking: null, remark: null, tab: "play" });
  startWait();
  page.draw();
  part("question").focus({ preventScroll: true });
}

function keepOpen() {
  change({ hand: "open", listing: true, asking: null, remark: null });
  part("hand-title").focus();
}

/** Make everyone wait alike once the secret is in sight, since the room can see when a player looks. */
export function startWait() {
  const wait = decidesInSecret() ? state.screen.prompt.wait * 1000 : 0;
  state.waitUntil = performance.now() + wait;
  if (wait) setTimeout(page.draw, wait + 10);
}

export function putAway() {
  if (state.hand === "away" && !state.peeled) return;
  const forgotten = state.hand === "open" && state.screen?.prompt?.secret && { picks: [], asking: null };
  change({ hand: "away", listing: false, peeled: null, unfolded: [], ...forgotten });
}

export function drawHand() {
  const playing = state.screen?.kind === "playing";
  // A decision that was answered elsewhere must not leave the list of secrets in its place.
  if (!playing || !(state.listing || decidesInSecret())) Object.assign(state, { hand: "away", listing: false });
  const open = state.hand === "open";
  part("secrets").hidden = !playing;
  part("hand").hidden = !open;
  part("main").inert = open;
  part("top").hidden = open && !state.listing;
  part("tabs").hidden = !playing || open;
  fill(part("hand"), open && sheet());
  fill(part("secrets"), playing && bar(open && state.listing));
  drawPeeled();
}

function bar(listing) {
  if (listing) return button("latch", "button.plum", putAway, icon("eye-closed"), say("put_away"));
  return [tuckedCards(), button("latch", "button.plum.latch", keepOpen, say("keep_open"))];
}

function sheet() {
  const { secrets } = state.screen;
  const title = withAttributes(el("p.only-you", icon("lock"), say("only_you")), { id: "hand-title", tabindex: -1 });
  if (!state.listing) {
    const close = button("put_away", "put-away", putAway, icon("cross"), el("span.unseen", say("put_away")));
    return [title, close, lineButtons({ withMove: true }), decision()];
  }
  const sections = secrets.length ? secrets.map(fold) : el("p.soft", say("no_secrets"));
  return [title, withAttributes(el("div.sheet", sections), { tabindex: 0 })];
}

/** Draw a section or, if it is kept apart, the button that shows it. */
function fold(section, index) {
  if (!section.apart || state.unfolded.includes(section.title)) {
    return withAttributes(secretSection(section), { id: `secret-${index}`, tabindex: -1 });
  }
  const show = () => {
    change({ unfolded: [...state.unfolded, section.title] });
    part(`secret-${index}`).focus();
  };
  const words = [el("strong.words", section.title), el("span.change", say("show"))];
  return button("unfold", "fold", show, icon("eye"), words);
}

for (const name of ["pointerdown", "keydown", "focusin", "scroll"]) {
  const touched = () => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(putAway, IDLE);
  };
  document.addEventListener(name, touched, true);
}
document.addEventListener("keydown", (event) => event.key === "Escape" && putAway());
// Before the phone takes its picture of the page for the list of apps, or keeps the page for its Back button.
document.addEventListener("visibilitychange", putAway);
for (const name of ["blur", "pagehide"]) window.addEventListener(name, putAway);
