// Walking a prompt's steps. They come ready-made from the computer, so there are no rules here.

import { change, state } from "./state.js";

/** Follow the picks through the steps. Gives each step that is reached, with its choice if it has one. */
export function walked() {
  const path = [];
  for (let step = state.screen.prompt.step; step; step = path.at(-1).choice?.next) {
    path.push({ step, choice: step.choices.find(({ key }) => key === state.picks[path.length]) });
  }
  return path;
}

/** Give the option that the picks so far spell out, if they do. */
export function chosen() {
  const move = walked().at(-1).choice?.move;
  return state.screen.prompt.options.find((option) => option.move === move);
}

export function setPicks(picks) {
  change({ picks, asking: null, message: "" });
}

/** Make a choice in the step that is open, or say why it is barred. */
export function pick(choice) {
  if (choice.barred) change({ message: choice.barred });
  else setPicks([...state.picks.slice(0, walked().length - 1), choice.key]);
}

export function isPicked(choice) {
  return walked().at(-1).choice === choice;
}
