// Sealed requests and their answers. scenes/phones/channel.py is the other end, and describes them.

import { KEY_BYTES, NONCE_BYTES, open, publicKey, seal, sharedKey } from "./box.js";

const BLOCK = 1024; // A request is padded, so that its length tells nothing.
const SPACE = 0x20;
const NEW_SESSION = 428;

const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** The computer could not open a request, perhaps because it has another key. */
export class NotOpened extends Error {}

export async function fetchTableKey(signal) {
  const response = await fetch("/api/key", { signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.text();
}

/** It has a key pair of its own, which is never stored, so that two tabs never number their requests alike. */
export class Channel {
  /** `tableKey` is the computer's public key, in the URL-safe kind of Base64. */
  constructor(tableKey) {
    const secretKey = randomBytes(KEY_BYTES);
    const decoded = atob(tableKey.replaceAll("-", "+").replaceAll("_", "/"));
    const theirs = Uint8Array.from(decoded, (letter) => letter.charCodeAt(0));
    this.tableKey = tableKey;
    this.publicKey = publicKey(secretKey);
    this.key = sharedKey(theirs, secretKey);
    this.session = "";
    this.number = 0;
  }

  /** Give the answer's `status` and `data`, and a screen's `tag`. */
  async ask(request, signal) {
    const answer = await this.exchange(request, signal);
    if (answer.status !== NEW_SESSION) return answer;
    this.session = answer.data.session;
    return this.exchange(request, signal);
  }

  async exchange(request, signal) {
    const number = ++this.number;
    const body = this.sealed({ ...request, session: this.session, number });
    const response = await fetch("/api/box", { method: "POST", body, signal });
    if (response.status === 400) throw new NotOpened();
    const answer = this.opened(new Uint8Array(await response.arrayBuffer()));
    if (answer?.answers !== number) throw new Error("not this request's answer");
    return answer;
  }

  sealed(request) {
    const text = new TextEncoder().encode(JSON.stringify(request));
    const padded = new Uint8Array(Math.ceil(text.length / BLOCK) * BLOCK).fill(SPACE);
    padded.set(text);
    const nonce = randomBytes(NONCE_BYTES);
    return Uint8Array.from([...this.publicKey, ...nonce, ...seal(padded, nonce, this.key)]);
  }

  opened(body) {
    const text = open(body.subarray(NONCE_BYTES), body.subarray(0, NONCE_BYTES), this.key);
    return text && JSON.parse(new TextDecoder().decode(text));
  }
}
