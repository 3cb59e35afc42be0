// From afar every secret looks alike: its words lie in a box of a fixed size, and its picture in the same greys.

import { art } from "./dom.js";

const SPREAD = 0.13; // Of the greys in every secret picture, about a mean of one half.
const SQUEEZE = 0.3;
const SAMPLE = 24;
const filters = new Map(); // By a picture's address.

/** Make a picture of a secret. It stays unseen until `maskSecrets` has taken its colours away. */
export function maskedArt(name) {
  const picture = art(name);
  picture?.classList.add("masked");
  return picture;
}

/** Finish what was just drawn. */
export function maskSecrets() {
  document.querySelectorAll("img.masked").forEach(mask);
}

function mask(image) {
  if (!image.complete) return image.addEventListener("load", () => mask(image), { once: true });
  if (!filters.has(image.src)) filters.set(image.src, levelling(greys(image)));
  image.style.filter = filters.get(image.src);
}

/** Sample the brightness of a picture's opaque parts, from 0 to 1. */
function greys(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLE, height: SAMPLE }).getContext("2d");
  canvas.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  const { data } = canvas.getImageData(0, 0, SAMPLE, SAMPLE);
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue, alpha] = data.subarray(at, at + 4);
    if (alpha > 127) found.push((0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255);
  }
  return found;
}

/** Give the filter that brings those greys to the one mean and spread. It squeezes them first, so that none clips. */
function levelling(samples) {
  const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const mean = average(samples);
  const spread = Math.sqrt(average(samples.map((grey) => (grey - mean) ** 2)));
  const centring = 0.5 / (0.5 + (mean - 0.5) * SQUEEZE);
  const stretch = SPREAD / (spread * SQUEEZE * centring);
  return `grayscale(1) contrast(${SQUEEZE}) brightness(${centring}) contrast(${stretch}) sepia(0.4) brightness(1.1)`;
}
