// The secrets. They are in the page only while a finger holds them, or until they are put away.

import { chooser } from "./choosing.js";
import { button, el, fill, icon, withAttributes } from "./dom.js";
import { secretSection } from "./facts.js";
import { change, page, say, state } from "./state.js";

const IDLE = 60_000;
const SHORT_SECTION = 3;
const [hand, hold, latch, bar] = ["hand", "hold", "latch", "secrets"].map((id) => document.getElementById(id));
const familiar = new Set(); // The titles of the secret sections that have been in sight.
let idleTimer;

export function decidesInSecret() {
  return state.hand === "open" && Boolean(state.screen?.prompt?.secret);
}

export function openHand() {
  change({ hand: "open", asking: null, remark: null });
  startWait();
  document.getElementById("hand-title").focus();
}

/** Make everyone wait alike once the secret is in sight, since the room can see when a player looks. */
export function startWait() {
  const wait = decidesInSecret() ? state.screen.prompt.wait * 1000 : 0;
  state.waitUntil = performance.now() + wait;
  if (wait) setTimeout(page.draw, wait + 10);
}

export function putAway() {
  if (state.hand === "away") return;
  for (const part of state.screen?.secrets ?? []) familiar.add(part.title);
  change({ hand: "away", unfolded: [], ...(state.screen?.prompt?.secret && { picks: [], asking: null }) });
}

export function forgetSecrets() {
  familiar.clear();
}

export function drawHand() {
  const playing = state.screen?.kind === "playing";
  const open = state.hand === "open";
  bar.hidden = !playing;
  hand.hidden = !playing || state.hand === "away";
  hold.hidden = open;
  document.getElementById("main").inert = !hand.hidden;
  document.getElementById("tabs").hidden = !playing || open;
  fill(hand, !hand.hidden && sheet());
  if (!playing) return;
  fill(hold, icon("eye"), say("hold"));
  fill(latch, open && icon("eye-closed"), say(open ? "put_away" : "keep_open"));
}

function sheet() {
  const { secrets, prompt } = state.screen;
  const title = withAttributes(el("h1", icon("lock"), say("only_you")), { id: "hand-title", tabindex: -1 });
  if (!decidesInSecret()) {
    return [title, scrolling(secrets.length ? secrets.map(secretSection) : el("p.soft", say("no_secrets")))];
  }
  // What the choice is about, and what the player has never seen, come first unless they are long.
  const first = (part, index) =>
    !part.folded && part.facts.length <= SHORT_SECTION && (index === 0 || !familiar.has(part.title));
  const above = secrets.filter(first);
  const below = secrets.filter((part) => !above.includes(part));
  return [title, scrolling(prompt.errand && task(prompt.headline), above.map(fold), chooser(), below.map(fold))];
}

function task({ title, lines }) {
  const paragraphs = lines.map((line) => el("p", line));
  return el("div.task", el("h2", title), paragraphs);
}

/** Draw a section or, if the choice does not need it, the button that shows it. */
function fold(part) {
  if (!part.folded || state.unfolded.includes(part.title)) return secretSection(part);
  const key = `unfold.${state.screen.secrets.indexOf(part)}`;
  const show = () => change({ unfolded: [...state.unfolded, part.title] });
  return button(key, "step.fold", show, icon("eye"), el("strong.words", part.title), el("span.change", say("show")));
}

function scrolling(...children) {
  return withAttributes(el("div.sheet", children), { tabindex: 0 });
}

hold.addEventListener("pointerdown", (event) => {
  hold.setPointerCapture(event.pointerId);
  change({ hand: "held" });
});
for (const name of ["pointerup", "pointercancel", "lostpointercapture"]) {
  hold.addEventListener(name, () => state.hand === "held" && putAway());
}
hold.addEventListener("contextmenu", (event) => event.preventDefault());
// A keyboard cannot hold a button.
hold.addEventListener("click", (event) => event.detail === 0 && openHand());
latch.addEventListener("click", () => (state.hand === "open" ? putAway() : openHand()));

for (const name of ["pointerdown", "keydown", "focusin", "scroll"]) {
  const touched = () => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(putAway, IDLE);
  };
  document.addEventListener(name, touched, true);
}
document.addEventListener("keydown", (event) => event.key === "Escape" && putAway());
// Before the phone takes its picture of the page for the list of apps.
document.addEventListener("visibilitychange", putAway);
for (const name of ["blur", "pagehide"]) window.addEventListener(name, putAway);
