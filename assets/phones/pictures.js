// All the art arrives with the page, since fetching a card when it is dealt would tell the network which it is.

import drawings from "./drawings.js";

const addresses = new Map();

/** Give the address, inside the browser, of a piece of art such as "icon/eye". */
export function pictureAddress(name) {
  if (!addresses.has(name)) {
    // A picture is a document of its own, which a forced dark mode would turn negative whatever the page says.
    const drawing = drawings[name]?.replace("</svg>", "<style>:root{color-scheme:only light}</style></svg>");
    addresses.set(name, URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })));
  }
  return addresses.get(name);
}

// A font too would be fetched only when some text needs it.
for (const font of document.fonts) font.load();
document.querySelector("link[rel=icon]").href = pictureAddress("app/app-icon");
