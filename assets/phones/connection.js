// Talking to the computer. A poll gives the whole screen, so reconnecting is the same request as connecting.

const POLL_PATIENCE = 12_000; // The computer answers within eight seconds.
const COMMAND_PATIENCE = 6000;
const RETRY = 1000;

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

export class Connection {
  /** `listener` has screen(data), online(yes), lostSeat() and needsCode(). */
  constructor(listener, language) {
    this.listener = listener;
    this.language = language;
    this.token = kept.get("token");
    this.code = kept.get("code");
    this.seen = "";
    this.polling = null;
  }

  /** Start polling afresh, since a sleeping phone drops its connections without a word. */
  async restart() {
    this.polling?.abort();
    const polling = new AbortController();
    this.polling = polling;
    while (!polling.signal.aborted) {
      this.token ??= kept.get("token"); // Another tab may have taken a seat.
      if (!this.token && !this.code) return this.listener.needsCode();
      try {
        await this.poll(polling.signal);
        this.listener.online(true);
      } catch {
        if (polling.signal.aborted) return;
        this.listener.online(false);
        this.seen = ""; // So that the next answer comes at once.
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  async poll(signal) {
    const { status, headers, data } = await this.request("screen", { "x-seen": this.seen }, POLL_PATIENCE, { signal });
    if (signal.aborted) return;
    if (status === 200) {
      this.seen = headers.get("x-screen");
      this.listener.screen(data);
    } else if (status === 401) {
      const seated = this.token;
      this.keep(seated ? "token" : "code", null);
      if (seated) this.listener.lostSeat();
    } else if (status !== 204) throw new Error(`status ${status}`);
  }

  /** Send a command. Gives its answer, which has `error` if it was refused, or null if it did not get through. */
  async send(command, fields = {}) {
    try {
      const options = { method: "POST", body: JSON.stringify(fields) };
      const { data } = await this.request(command, { "content-type": "application/json" }, COMMAND_PATIENCE, options);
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

  keep(name, value) {
    if (value || kept.get(name) === this[name]) kept.set(name, value);
    this[name] = value;
    this.seen = "";
  }

  async request(path, headers, patience, { signal, ...options }) {
    const limit = new AbortController();
    const abort = () => limit.abort();
    const timer = setTimeout(abort, patience);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(`/api/${path}?lang=${this.language}`, {
        ...options,
        headers: { ...headers, authorization: `Bearer ${this.token ?? this.code ?? "none"}` },
        cache: "no-store",
        signal: limit.signal,
      });
      const data = response.status === 204 ? null : await response.json();
      return { status: response.status, headers: response.headers, data };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}
