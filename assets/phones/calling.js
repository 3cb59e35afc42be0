// Calling a player to their turn or to the result: on the page, in its title, with a chime and with a buzz.

import { button, el, icon } from "./dom.js";
import { decidesInSecret, openHand, putAway } from "./hand.js";
import { change, say, state } from "./state.js";

export const TITLE = document.title;
const CHIMES = { turn: [659, 880], ending: [523, 659, 784, 1047] }; // In hertz. No chime depends on a secret.
const NOTE = 0.14; // Seconds.
const RING = 0.6;
let audio = null;

/** Call the player if this screen brings a decision or the ending. */
export function callFor(screen, before) {
  const ended = screen.over && before && !before.over;
  const asked = screen.prompt && screen.prompt.decision !== before?.prompt?.decision;
  const news = screen.over ? screen.table.poster?.title : screen.prompt && say("your_turn");
  document.title = news ? `● ${news}` : TITLE;
  if (!ended && !asked) return;
  chime(CHIMES[ended ? "ending" : "turn"]);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  document.getElementById("flash").animate({ opacity: [0, 1, 0, 1, 0] }, 1600);
}

/** Draw the way to a decision that something else covers. */
export function callBanner() {
  const { screen, hand, tab, remark } = state;
  const inSight = hand === "open" ? decidesInSecret() : tab === "play" && !remark;
  if (!screen?.prompt || inSight) return null;
  const go = hand === "open" && screen.prompt.secret ? openHand : showTurn;
  return button("call", "call", go, icon("burst"), el("strong", say("your_turn")), icon("chevron-right"));
}

function showTurn() {
  putAway();
  change({ tab: "play", remark: null, asking: null });
}

function chime(notes) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + RING);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING);
  }
}

// A browser lets a page sound only after a press, and takes that back when the phone locks.
document.addEventListener("click", () => {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && (state.screen?.prompt || state.screen?.over)) showTurn();
});
