// All the art arrives with the page, since fetching a card when it is dealt would tell the network which it is.

import drawings from "./drawings.js";

const addresses = new Map();

/** Give the address, inside the browser, of a piece of art such as "icon/eye". */
export function pictureAddress(name) {
  if (!addresses.has(name)) {
    addresses.set(name, URL.createObjectURL(new Blob([drawings[name]], { type: "image/svg+xml" })));
  }
  return addresses.get(name);
}

// A font too would be fetched only when some text needs it.
for (const font of document.fonts) font.load();
document.querySelector("link[rel=icon]").href = pictureAddress("app/app-icon");
