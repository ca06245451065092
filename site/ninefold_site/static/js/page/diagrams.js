// Draws each `mermaid` fence, also one that a widget shows later.
//
// The picture goes in the block's shadow root. The block's own markup stays as the build wrote it,
// so a widget can patch its view around it, and the page's styles do not reach the picture.

import { say } from "./settings.js";

const SOURCE = ".highlight code.language-mermaid";
const entry = /** @type {HTMLLinkElement} */ (document.getElementById("ninefold-mermaid")).href;

/** @type {Set<string>} The parts of Mermaid that this page has fetched. */
const fetched = new Set();
/** @type {Map<Element, string>} The source that each block was last drawn from. */
const drawn = new Map();
/** @type {Map<string, Promise<Element[]>>} The pictures of each source. */
const rendered = new Map();

/** @param {PerformanceEntryList} requests */
function remember(requests) {
  const folder = new URL(".", entry).href;
  for (const { name } of requests) if (name.startsWith(folder)) fetched.add(name);
}

const requests = new PerformanceObserver((list) => remember(list.getEntries()));
requests.observe({ type: "resource", buffered: true });

const loading = import(entry).then(({ default: mermaid }) => {
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    fontFamily: getComputedStyle(document.body).fontFamily,
    // Otherwise three short words in a row are wider than a phone.
    flowchart: { minNodeWidth: 0 },
    state: { minNodeWidth: 0 },
    gantt: { useWidth: 640 }, // or it is as wide as the window, which is wider than the text
  });
  return mermaid;
});
loading.catch(() => {}); // each diagram says so itself

/**
 * @param {string} tag
 * @param {string} part Its name in diagrams.css.
 * @param {...(Node | string)} children
 */
function element(tag, part, ...children) {
  const made = document.createElement(tag);
  made.setAttribute("part", part);
  made.append(...children);
  return made;
}

/**
 * @param {string} source
 * @param {string} theme
 * @param {string} part Also its id, which need differ only within the shadow root.
 */
async function picture(source, theme, part) {
  const { svg, width } = await (await loading).render(part, source, { config: { theme } });
  const frame = element("div", `frame ${part}`);
  frame.innerHTML = svg;
  frame.tabIndex = 0; // so that keys can scroll it
  frame.style.setProperty("--width", `${width}px`);
  const image = /** @type {SVGElement} */ (frame.firstElementChild);
  image.setAttribute("part", "picture");
  if (!image.hasAttribute("aria-labelledby")) image.setAttribute("aria-label", say("diagram"));
  return frame;
}

/**
 * One for each scheme, of which CSS shows one, so that printing need not wait for a drawing.
 * Mermaid's own `auto` theme leaves some words pale on pale in the dark.
 * @param {string} source
 */
async function render(source) {
  const { theme } = (await (await loading).parse(source)).config;
  if (theme && theme !== "auto")
    return [await picture(source, theme, theme.includes("dark") ? "on-black" : "on-white")];
  return Promise.all([picture(source, "default", "light"), picture(source, "dark", "dark")]);
}

/** @param {string} source */
async function pictures(source) {
  const rendering = rendered.get(source) ?? render(source);
  rendered.set(source, rendering);
  return (await rendering).map((frame) => frame.cloneNode(true));
}

/**
 * @param {Element} block
 * @param {string} source
 */
async function draw(block, source) {
  const text = element("slot", "source");
  const title = block.querySelector(".code-title")?.textContent;
  let parts;
  try {
    const fold = element("details", "fold", element("summary", "summary", say("diagram_source")));
    fold.append(text);
    parts = [...(title ? [element("p", "title", title)] : []), ...(await pictures(source)), fold];
  } catch (error) {
    parts = [element("p", "notice", say("diagram_failed")), text];
    console.warn(error); // for the author: it gives the line and the cause
  }
  if (drawn.get(block) !== source) return;
  (block.shadowRoot ?? block.attachShadow({ mode: "open" })).replaceChildren(...parts);
}

function drawAll() {
  // A widget may have removed a block, or filled it with something else.
  for (const [block, source] of drawn) {
    if (block.isConnected && block.querySelector(SOURCE)?.textContent === source) continue;
    drawn.delete(block);
    block.shadowRoot?.replaceChildren(document.createElement("slot"));
  }
  for (const code of document.querySelectorAll(SOURCE)) {
    const block = /** @type {Element} */ (code.closest(".highlight"));
    if (drawn.has(block)) continue;
    drawn.set(block, code.textContent);
    draw(block, code.textContent);
  }
}

/**
 * @param {ParentNode} parent
 * @returns {string[]} The source of each diagram, with those that wait in a template.
 */
function sources(parent) {
  const waiting = [...parent.querySelectorAll("template")].map(({ content }) => sources(content));
  return [...parent.querySelectorAll(SOURCE)].map((code) => code.textContent).concat(...waiting);
}

/** Fetches all of Mermaid that this page can come to need, and gives the addresses. */
export async function mermaidFiles() {
  await Promise.allSettled(sources(document).map(pictures));
  remember(requests.takeRecords());
  return [entry, ...fetched];
}

drawAll();
const changes = { childList: true, characterData: true, subtree: true };
new MutationObserver(drawAll).observe(document.body, changes);
