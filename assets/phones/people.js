// A face over its name, for a row of people.

import { el, face } from "./dom.js";
import { shortName } from "./names.js";
import { player } from "./state.js";

export function person(seat, { name = shortName(seat), badge = null } = {}) {
  return [face(player(seat)), badge && el("span.badge", badge), el("span.called", name)];
}
