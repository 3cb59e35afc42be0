// Talking to the computer. A poll gives the whole screen, so reconnecting is the same request as connecting.

import { Channel, fetchTableKey, NotOpened } from "./channel.js";

const POLL_PATIENCE = 12_000; // The computer answers within eight seconds.
const COMMAND_PATIENCE = 6000;
const RETRY = 1000;
const GONE_AFTER = 4000; // Without an answer that should have come at once.

/** Read and write the browser's storage, which some browsers forbid. The page then works until it is reloaded. */
export const kept = {
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      if (value) localStorage.setItem(name, value);
      else localStorage.removeItem(name);
    } catch {}
  },
};

/** Give the code in the page's address, with the computer's key if it was scanned, or null. */
export function invitation() {
  const [code, key] = unescaped((location.hash || location.pathname).slice(1))
    .replaceAll("/", "")
    .split(".");
  return code ? { code, key: /^[\w-]{43}$/.test(key) ? key : null } : null;
}

/** Give back the wide letters and spaces that a browser escapes in an address. */
function unescaped(text) {
  return new URLSearchParams(`text=${text}`).get("text");
}

export class Connection {
  /** `listener` has screen(data), online(yes), gone(), lostSeat(farewell) and needsCode(). */
  constructor(listener, language) {
    this.listener = listener;
    this.language = language;
    this.token = kept.get("token");
    this.code = kept.get("code");
    this.tableKey = kept.get("tableKey"); // Of the computer that gave them. No other is ever sent them.
    this.channel = null;
    this.seen = "";
    this.polling = null;
    this.command = null; // The latest one's answer, when it comes.
    this.goneTimer = null;
  }

  /** Start polling afresh, since a sleeping phone drops its connections without a word. */
  async restart() {
    this.polling?.abort();
    const polling = new AbortController();
    this.polling = polling;
    this.seen = ""; // So that a woken phone learns at once whether the computer is there.
    while (!polling.signal.aborted) {
      this.followOtherTabs();
      if (!this.token && !this.code) return this.listener.needsCode();
      if (!this.seen) this.goneTimer ??= setTimeout(this.listener.gone, GONE_AFTER);
      try {
        await within(POLL_PATIENCE, (signal) => this.poll(signal), polling.signal);
        clearTimeout(this.goneTimer);
        this.goneTimer = null;
        this.listener.online(true);
      } catch {
        if (polling.signal.aborted) return;
        this.listener.online(false);
        this.seen = ""; // So that the next answer comes at once.
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /** Take up the seat that another tab may have taken. */
  followOtherTabs() {
    if (this.token || !kept.get("token")) return;
    this.token = kept.get("token");
    this.tableKey = kept.get("tableKey");
  }

  async poll(signal) {
    let answer;
    try {
      answer = await this.request("screen", { seen: this.seen }, signal);
    } catch (error) {
      if (!(error instanceof NotOpened)) throw error;
      const tableKey = await fetchTableKey(signal);
      if (tableKey === this.tableKey) throw error;
      return this.moveTo(tableKey);
    }
    if (answer.status === 401) await this.command; // It may be bringing the token that replaces this one.
    if (signal.aborted) return;
    if (answer.status === 200) {
      this.seen = answer.tag;
      this.listener.screen(answer.data);
    } else if (answer.status === 401) {
      const seated = this.token;
      this.keep(seated ? "token" : "code", null);
      if (seated) this.listener.lostSeat(answer.data.farewell);
    } else if (answer.status !== 204) throw new Error(`status ${answer.status}`);
  }

  /** Send a command. Gives its answer, which has `error` if it was refused, or null if it did not get through. */
  send(command, fields = {}) {
    this.command = this.deliver(command, fields);
    return this.command;
  }

  async deliver(command, fields) {
    try {
      const ask = (signal) => (command === "join" ? this.join(fields, signal) : this.request(command, fields, signal));
      const { data } = await within(COMMAND_PATIENCE, ask);
      for (const name of ["token", "code"]) {
        if (data[name]) {
          this.keep(name, data[name]);
          this.restart();
        }
      }
      return data;
    } catch {
      this.seen = "";
      this.restart();
      return null;
    }
  }

  /** Give a code to the computer whose key was scanned or, with no key, to whichever answers. */
  async join({ code, key }, signal) {
    const channel = new Channel(key ?? (await fetchTableKey(signal)));
    const request = { secret: "", language: this.language, command: "join", fields: { code } };
    try {
      const answer = await channel.ask(request, signal);
      this.moveTo(channel.tableKey);
      this.channel = channel;
      return answer;
    } catch (error) {
      if (key && error instanceof NotOpened) return { data: {} }; // It is another table's QR code.
      throw error;
    }
  }

  /** Talk to the computer with this key, and forget what any other gave. */
  moveTo(tableKey) {
    const another = this.tableKey && this.tableKey !== tableKey;
    const seated = this.token;
    this.keep("tableKey", tableKey);
    if (!another) return;
    this.keep("token", null);
    this.keep("code", null);
    if (seated) this.listener.lostSeat();
  }

  keep(name, value) {
    if (value || kept.get(name) === this[name]) kept.set(name, value);
    this[name] = value;
    this.seen = "";
  }

  async request(command, fields, signal) {
    if (!this.tableKey) this.moveTo(await fetchTableKey(signal));
    if (this.channel?.tableKey !== this.tableKey) this.channel = new Channel(this.tableKey);
    const secret = this.token ?? this.code ?? "";
    return this.channel.ask({ secret, language: this.language, command, fields }, signal);
  }
}

/** Run `task` with a signal that aborts after `patience` milliseconds, or when `stop` does. */
async function within(patience, task, stop) {
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, patience);
  stop?.addEventListener("abort", abort);
  try {
    return await task(limit.signal);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}
