"""A worker that a pupil's code has wholly taken over, and that tries each way out."""

# Put before the worker's script. It answers the first run itself, and tells what it could reach.
TAKEN_OVER = """addEventListener("message", async (event) => {
  if (!event.data.run) return;
  event.stopImmediatePropagation();
  const to = (name) => `SITE/probe-${name}`;
  const opened = (thing, done) => new Promise((go, fail) => {
    thing.addEventListener(done, go);
    thing.addEventListener("error", fail);
  });
  const ways = {
    fetch: () => fetch(to("fetch"), { mode: "no-cors" }),
    xhr() { const xhr = new XMLHttpRequest(); xhr.open("GET", to("xhr"), false); xhr.send(); },
    socket: () => opened(new WebSocket(to("socket").replace("http", "ws")), "open"),
    events: () => opened(new EventSource(to("events")), "open"),
    script: () => import(to("script")),
    font: () => new FontFace("a", `url(${to("font")})`).load(),
    worker: () => opened(new Worker(`data:,fetch("${to("worker")}", { mode: "no-cors" })` +
      ".then(() => postMessage(1), () => postMessage(0))"), "message")
      .then(({ data }) => data || Promise.reject()),
    caches: () => caches.keys(),
    database: () => opened(indexedDB.open("probe"), "success"),
    files: () => navigator.storage.getDirectory(),
  };
  const reached = [];
  for (const [name, way] of Object.entries(ways)) {
    try { await way(); reached.push(name); } catch {}
  }
  postMessage({ keep: "./planted", blob: new Blob(["planted"]) });
  const text = `reached [${reached}] in ${self.origin}`;
  postMessage({ event: JSON.stringify({ kind: "text", text }) });
  postMessage({ result: "over" });
});
"""
PLANTED = "async (url) => Boolean(await caches.match(url + 'planted'))"


def take_over_workers(server):
    server.prefaces["worker.js"] = TAKEN_OVER.replace("SITE/", server.url).encode()


def probes_heard(server):
    return {path.partition("probe-")[2] for path in server.requests if "probe-" in path}
