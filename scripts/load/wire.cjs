// HTTP and WebSocket, as both servers' clients use them.
const assert = require("node:assert/strict");
const { once } = require("node:events");
const http = require("node:http");
const { json } = require("node:stream/consumers");
const WebSocket = require("ws");

const LOST_AFTER_MS = 30_000;
const agent = new http.Agent({ keepAlive: true, timeout: 2000 });

async function call(url, token, body, lang = "en") {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json", "Accept-Language": lang };
  const request = http.request(url, { method: body ? "POST" : "GET", headers, agent });
  const [response] = await once(request.end(JSON.stringify(body)), "response");
  const answer = await json(response);
  assert.equal(response.statusCode, 200, answer.reason);
  return answer;
}

/** A socket on which one frame of each kind can be awaited. A frame that never comes ends the benchmark. */
class Line {
  #socket;
  #awaited = new Map();

  /** `hear` takes each frame's bytes, and gives its kind. */
  async open(url, hear) {
    this.#socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
    this.#socket.on("message", (bytes) => {
      const at = performance.now();
      // Phones read their frames side by side, so reading one must not delay the clocking of the next.
      setImmediate(() => {
        const kind = hear(bytes);
        this.#awaited.get(kind)?.(at);
        this.#awaited.delete(kind);
      });
    });
    this.#socket.on("close", () => assert.fail("the server closed a socket"));
    await once(this.#socket, "open");
  }

  send(text) {
    this.#socket.send(text);
  }

  /** The time at which the next frame of this kind comes. */
  next(kind) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`a socket never heard "${kind}"`)), LOST_AFTER_MS);
      this.#awaited.set(kind, (at) => {
        clearTimeout(timer);
        resolve(at);
      });
    });
  }

  close() {
    this.#socket.removeAllListeners("close").terminate();
  }
}

module.exports = { Line, call };
