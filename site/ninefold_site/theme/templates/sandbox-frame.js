// The whole script of a frame that has no origin. It starts a worker, and passes messages both ways.

addEventListener(
  "message",
  ({ data: script, ports: [page] }) => {
    // Chrome cannot start a module worker from a blob that has no origin.
    const address = `data:text/javascript,${encodeURIComponent(script)}`;
    const worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.onerror = () => page.postMessage({ fault: { phrase: "worker" } });
    page.onmessage = ({ data }) => worker.postMessage(data);
  },
  { once: true },
);
