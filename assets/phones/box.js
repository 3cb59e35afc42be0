// NaCl's `box`: X25519, XSalsa20 and Poly1305, since a page that is not HTTPS is given no ciphers.
// It follows RFC 7748 and Bernstein's "Cryptography in NaCl". It is unaudited, and BigInt does not take constant time.

export const KEY_BYTES = 32;
export const NONCE_BYTES = 24;
const TAG_BYTES = 16;

/** Give the public key of a secret key, which is any 32 random bytes. */
export function publicKey(secretKey) {
  return x25519(secretKey, toBytes(9n, KEY_BYTES));
}

/** Give the key that seals and opens the boxes between two key pairs. */
export function sharedKey(theirPublicKey, secretKey) {
  const point = x25519(secretKey, theirPublicKey);
  if (point.every((byte) => byte === 0)) throw new Error("weak public key");
  return hsalsa20(point, new Uint8Array(16));
}

/** Give the tag and then the ciphertext. A nonce must never be used twice with one key. */
export function seal(message, nonce, key) {
  const { tagKey, text } = xsalsa20(message, nonce, key);
  const box = new Uint8Array(TAG_BYTES + text.length);
  box.set(poly1305(text, tagKey));
  box.set(text, TAG_BYTES);
  return box;
}

/** Give the message, or null if the box was damaged or sealed with another key. */
export function open(box, nonce, key) {
  if (box.length < TAG_BYTES) return null;
  const ciphertext = box.subarray(TAG_BYTES);
  const { tagKey, text } = xsalsa20(ciphertext, nonce, key);
  const difference = poly1305(ciphertext, tagKey).reduce((bits, byte, index) => bits | (byte ^ box[index]), 0);
  return difference === 0 ? text : null;
}

// X25519.

const CURVE_PRIME = (1n << 255n) - 19n;
const times = (one, other) => (one * other) % CURVE_PRIME; // It may be negative.

/** Multiply a point by Montgomery's ladder. The letters are those of RFC 7748. */
export function x25519(scalar, point) {
  const k = (BigInt.asUintN(254, toNumber(scalar)) & ~7n) | (1n << 254n);
  const x1 = BigInt.asUintN(255, toNumber(point));
  const ladder = [
    [1n, 0n],
    [x1, 1n],
  ];
  for (let place = 254n; place >= 0n; place--) {
    const bit = Number((k >> place) & 1n);
    const [x2, z2] = ladder[bit];
    const [x3, z3] = ladder[1 - bit];
    const aa = times(x2 + z2, x2 + z2);
    const bb = times(x2 - z2, x2 - z2);
    const da = times(x3 - z3, x2 + z2);
    const cb = times(x3 + z3, x2 - z2);
    const e = aa - bb;
    ladder[bit] = [times(aa, bb), times(e, aa + 121665n * e)];
    ladder[1 - bit] = [times(da + cb, da + cb), times(x1, times(da - cb, da - cb))];
  }
  const [x, z] = ladder[0];
  return toBytes((times(x, inverse(z)) + CURVE_PRIME) % CURVE_PRIME, KEY_BYTES);
}

function inverse(number) {
  let result = 1n;
  for (const bit of (CURVE_PRIME - 2n).toString(2)) {
    result = times(result, result);
    if (bit === "1") result = times(result, number);
  }
  return result;
}

// XSalsa20.

const BLOCK_BYTES = 64;
const TAG_KEY_BYTES = 32;
const BLOCK_NUMBER = 8; // Its place among the sixteen words.
const SUBKEY_WORDS = [0, 5, 10, 15, 6, 7, 8, 9];

/** Encrypt or decrypt. The stream's first bytes are set aside as the key of the tag. */
function xsalsa20(input, nonce, key) {
  const state = salsaState(hsalsa20(key, nonce.subarray(0, 16)), [...nonce.subarray(16), ...new Uint8Array(8)]);
  const blocks = Math.ceil((TAG_KEY_BYTES + input.length) / BLOCK_BYTES);
  const stream = new Uint8Array(blocks * BLOCK_BYTES);
  const view = new DataView(stream.buffer);
  const words = new Int32Array(16);
  for (let block = 0; block < blocks; block++) {
    state[BLOCK_NUMBER] = block;
    words.set(state);
    twentyRounds(words);
    for (let at = 0; at < 16; at++) view.setInt32(block * BLOCK_BYTES + 4 * at, words[at] + state[at], true);
  }
  const text = stream.subarray(TAG_KEY_BYTES, TAG_KEY_BYTES + input.length);
  for (let at = 0; at < input.length; at++) text[at] ^= input[at];
  return { tagKey: stream.subarray(0, TAG_KEY_BYTES), text };
}

function hsalsa20(key, input) {
  const words = salsaState(key, input);
  twentyRounds(words);
  return Uint8Array.from(SUBKEY_WORDS.flatMap((at) => [...toBytes(BigInt(words[at] >>> 0), 4)]));
}

function salsaState(key, input) {
  const [c0, c1, c2, c3] = ["expa", "nd 3", "2-by", "te k"].map((word) => new TextEncoder().encode(word));
  const bytes = Uint8Array.of(...c0, ...key.subarray(0, 16), ...c1, ...input, ...c2, ...key.subarray(16), ...c3);
  const view = new DataView(bytes.buffer);
  return Int32Array.from({ length: 16 }, (_, at) => view.getInt32(4 * at, true));
}

function twentyRounds(words) {
  for (let round = 0; round < 20; round += 2) {
    quarterRound(words, 0, 4, 8, 12); // The columns,
    quarterRound(words, 5, 9, 13, 1);
    quarterRound(words, 10, 14, 2, 6);
    quarterRound(words, 15, 3, 7, 11);
    quarterRound(words, 0, 1, 2, 3); // and then the rows.
    quarterRound(words, 5, 6, 7, 4);
    quarterRound(words, 10, 11, 8, 9);
    quarterRound(words, 15, 12, 13, 14);
  }
}

function quarterRound(words, a, b, c, d) {
  words[b] ^= rotated(words[a] + words[d], 7);
  words[c] ^= rotated(words[b] + words[a], 9);
  words[d] ^= rotated(words[c] + words[b], 13);
  words[a] ^= rotated(words[d] + words[c], 18);
}

function rotated(word, bits) {
  return (word << bits) | (word >>> (32 - bits));
}

// Poly1305.

const TAG_PRIME = (1n << 130n) - 5n;
const CLAMP = 0x0ffffffc0ffffffc0ffffffc0fffffffn;

export function poly1305(message, key) {
  const r = toNumber(key.subarray(0, 16)) & CLAMP;
  const view = new DataView(message.buffer, message.byteOffset, message.length);
  let sum = 0n;
  let at = 0;
  for (; at + 16 <= message.length; at += 16) {
    const chunk = view.getBigUint64(at, true) + (view.getBigUint64(at + 8, true) << 64n);
    sum = ((sum + chunk + (1n << 128n)) * r) % TAG_PRIME;
  }
  if (at < message.length) sum = ((sum + toNumber([...message.subarray(at), 1])) * r) % TAG_PRIME;
  return toBytes(sum + toNumber(key.subarray(16)), TAG_BYTES);
}

// Numbers, with the lowest byte first.

function toNumber(bytes) {
  return bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
}

function toBytes(number, length) {
  return Uint8Array.from({ length }, (_, at) => Number((number >> BigInt(8 * at)) & 255n));
}
