// The page's start, and the one place that draws it.

import { callBanner, callFor, TITLE } from "./calling.js";
import { Connection, invitation, kept } from "./connection.js";
import { button, el, face, fill, icon, withAttributes } from "./dom.js";
import { fitAll, fitted } from "./fitting.js";
import { drawHand, putAway, startWait } from "./hand.js";
import { joining, joiningAction } from "./joining.js";
import { maskSecrets } from "./masking.js";
import { settleMove } from "./moves.js";
import { shortName } from "./names.js";
import { playing, playingAction, publicHeadline, tabs } from "./playing.js";
import { keepingPlace } from "./scrolling.js";
import { change, page, player, say, state } from "./state.js";

const LANGUAGES = ["en", "ja"];
const MESSAGE_TIME = 6000;
const RETRY = 1000;
const part = (id) => document.getElementById(id);

const preferred = [kept.get("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
const connection = new Connection(
  {
    screen: arrive,
    online: (online) => online !== state.online && change({ online }),
    gone: loseComputer,
    lostSeat: (farewell) =>
      change({ screen: null, hand: "away", farewell, message: leaving || farewell ? "" : say("lost_seat") }),
    needsCode: () => change({ screen: null, needsCode: true, online: true }),
  },
  preferred.find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0],
);
let phrasebook;
let leaving = false;
let shown = {};
let messageTimer;

function arrive(screen) {
  const [before, now] = [state.screen?.prompt?.decision, screen.prompt?.decision];
  const fields = { screen, needsCode: false, online: true, ...settleMove(screen) };
  if (screen.kind !== state.screen?.kind || state.screen?.over !== screen.over) {
    Object.assign(fields, { tab: "play", hand: "away", asking: null, remark: null, picks: [] });
  }
  if (before !== now && state.tab === "hint") fields.tab = "play";
  if (before !== now) Object.assign(fields, { picks: [], unfolded: [], asking: null, sending: false });
  if (before !== now && now !== undefined) Object.assign(fields, { tab: "play", news: fields.news ?? "" });
  callFor(screen, state.screen);
  Object.assign(state, fields);
  if (before !== now) startWait();
  draw();
}

/** Drop a game's screen and its secrets, since nothing can tell this phone whether the seat is still its own. */
function loseComputer() {
  const inGame = state.screen?.kind === "playing";
  document.title = TITLE;
  change({ online: false, ...(inGame && { screen: null, picks: [], message: "" }) });
}

/** Send a command. Gives its answer, or null if none came. */
page.send = async (command, fields) => {
  if (state.sending) return;
  leaving = command === "leave";
  change({ sending: true, message: "" });
  const answer = await connection.send(command, fields);
  if (!answer || answer.error) {
    change({ sending: false, message: answer?.error ?? say("offline") });
    return answer;
  }
  // The screen after this one may have come already.
  if (command === "move" && state.screen?.prompt?.decision === fields.decision) state.screen.prompt = null;
  if (command === "move") putAway();
  change({ sending: false, asking: null, remark: null, tab: "play" });
  return answer;
};

/** Ask for something to read, which changes nothing. */
page.ask = (command) => connection.send(command);

function speak(language) {
  document.documentElement.lang = connection.language = language;
  connection.seen = "";
  change({ words: phrasebook.words[language], languages: phrasebook.languages, picks: [], message: "" });
}

function switchLanguage(language) {
  speak(language);
  kept.set("language", language);
  connection.restart();
}

function draw() {
  const { screen, tab, remark } = state;
  const turn = `${screen?.kind} ${tab} ${Boolean(remark)} ${screen?.prompt?.decision}`;
  keepingPlace(["log", "table"].includes(tab) && !remark ? tab : turn, drawParts);
  follow();
}

function drawParts() {
  const { screen } = state;
  const inGame = screen?.kind === "playing";
  document.body.style.setProperty("--game", screen?.game?.colour ?? "var(--plum)");
  fill(part("top"), header(inGame));
  fill(part("notices"), notices());
  fill(part("main"), inGame ? playing() : joining());
  fill(part("action"), inGame ? playingAction() : joiningAction());
  fill(part("tabs"), inGame && tabs());
  fill(part("spoken"), inGame && spoken());
  drawHand();
  part("main").classList.toggle("deciding", Boolean(part("main").querySelector(".decision")));
  fitAll();
  maskSecrets();
}

function header(inGame) {
  const next = LANGUAGES[(LANGUAGES.indexOf(connection.language) + 1) % LANGUAGES.length];
  const language = button("language", "language", () => switchLanguage(next), icon("globe"), state.languages[next]);
  withAttributes(language, { lang: next });
  if (!inGame) return [el("p.brand", TITLE), language];
  const you = player(state.screen.seat);
  return [
    face(you),
    el(
      "p.words",
      fitted("span", el("strong", shortName(you.seat))),
      el("small", you.role ?? state.screen.table.progress),
    ),
    language,
  ];
}

function notices() {
  const { screen, message, news, online } = state;
  const notice = (kind, picture, text) => el(`p.notice.${kind}`, icon(picture), el("span", text));
  return [
    !online && screen?.game && notice("bad", "wifi", `${say("offline")} ${say("offline_help")}`),
    message && notice("bad", "warning", message),
    news && !screen?.receipt && notice("news", "phone", news),
    online && screen?.paused && notice("still", "pause", say("paused")),
    online && screen?.kind === "playing" && screen.notices.slice(-2).map((text) => notice("still", "phone", text)),
    callBanner(),
  ];
}

/** Give what a screen reader says unasked, which is never a secret. */
function spoken() {
  const { title, lines } = publicHeadline();
  return [state.screen.prompt && say("your_turn"), title, ...lines]
    .filter(Boolean)
    .map((text) => el("span", text, " "));
}

/** Keep the focus in the decision when its button has gone, and let a message go after a while. */
function follow() {
  const { picks, message, news, online } = state;
  const picked = picks !== shown.picks && picks.length + (shown.picks?.length ?? 0) > 0;
  if (picked && document.activeElement === document.body) part("question")?.focus({ preventScroll: true });
  const told = `${message} ${news} ${online}`;
  if (told !== shown.told) {
    clearTimeout(messageTimer);
    const clear = () => change({ message: "", news: state.online ? "" : news });
    if (message || news) messageTimer = setTimeout(clear, MESSAGE_TIME);
  }
  shown = { picks, told };
}

/** Join with the code in the address, if it has one, and then poll. */
async function enter() {
  const fields = invitation();
  if (fields) {
    const answer = await connection.send("join", fields);
    if (!answer) return setTimeout(enter, RETRY);
    // A reload then guesses nothing, after the computer has drawn a new code.
    history.replaceState(null, "", "/");
    if (answer.error && !connection.token) change({ message: answer.error });
  }
  connection.restart();
}

async function start() {
  try {
    phrasebook = await (await fetch("/page/words.json")).json();
  } catch {
    return setTimeout(start, RETRY);
  }
  speak(connection.language);
  window.addEventListener("hashchange", enter); // Scanning again does not reload a page that is open.
  await enter();
  document.addEventListener("visibilitychange", () => document.hidden || connection.restart());
  for (const name of ["pageshow", "online"]) window.addEventListener(name, () => connection.restart());
}

part("main").tabIndex = 0; // So that a keyboard can scroll it.
page.draw = draw;
window.addEventListener("resize", () => phrasebook && draw());
document.fonts.addEventListener("loadingdone", () => phrasebook && draw());
start();
