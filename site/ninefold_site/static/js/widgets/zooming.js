// Animates a map's rings from one view to the next. A view's `data-zoom` says where it lies in the
// whole map: its start and its width, in turns, and its depth.

const MILLISECONDS = 550;

/** @typedef {{ svg: SVGElement, start: number, width: number, depth: number }} View */

/** @type {WeakMap<HTMLElement, () => void>} By widget: ends the zoom that is under way. */
const endings = new WeakMap();

/**
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function zoomAcross(root, redraw) {
  const before = viewIn(root);
  redraw();
  const after = before && viewIn(root);
  if (!before || !after || before.svg.dataset.zoom === after.svg.dataset.zoom) return;
  endings.get(root)?.();
  if (before.depth === after.depth || matchMedia("(prefers-reduced-motion)").matches) return;
  const picture = /** @type {SVGElement} */ (root.querySelector("[data-zoom]"));
  const [frame, box] = [root.getBoundingClientRect(), picture.getBoundingClientRect()];
  const [left, top] = [box.x - frame.x - root.clientLeft, box.y - frame.y - root.clientTop];
  const [outer, inner] = before.depth < after.depth ? [before, after] : [after, before];
  const [hole, rim] = [radiusOf(inner, 0) || radiusOf(outer, 0), radiusOf(outer, Infinity)];
  const edge = Math.min(radiusOf(outer, inner.depth - outer.depth), 0.9 * rim);
  const layers = [layerOf(outer, edge, rim), layerOf(inner, hole, rim)];
  for (const { svg } of [outer, inner]) {
    Object.assign(svg.style, { left: `${left}px`, top: `${top}px`, width: `${box.width}px` });
    root.append(svg);
  }
  const keyframes = [{ opacity: 0 }, { opacity: 0, offset: 0.85 }, { opacity: 1 }];
  const clock = picture.animate(keyframes, MILLISECONDS);
  const end = () => {
    clock.cancel();
    for (const { svg } of [outer, inner]) svg.remove();
  };
  endings.set(root, end);
  const paint = () => {
    if (clock.playState !== "running") return end();
    const time = (1 - Math.cos((Math.PI * Number(clock.currentTime)) / MILLISECONDS)) / 2;
    const near = inner === after ? time : 1 - time;
    // The width changes by a steady factor, about the point that stays where it is.
    const width = outer.width * (inner.width / outer.width) ** near;
    const gone = (outer.width - width) / (outer.width - inner.width) || 0;
    const start = outer.start + (inner.start - outer.start) * gone;
    for (const layer of layers) layer(start, width, edge + (hole - edge) * near, hole);
    [outer.svg.style.opacity, inner.svg.style.opacity] = [`${1 - near ** 2}`, `${near}`];
    requestAnimationFrame(paint);
  };
  requestAnimationFrame(paint);
}

/**
 * @param {HTMLElement} root
 * @returns {View | undefined} With a copy of its rings.
 */
function viewIn(root) {
  const picture = root.querySelector(".view [data-zoom]");
  if (!(picture instanceof SVGElement)) return;
  const svg = /** @type {SVGElement} */ (picture.cloneNode());
  svg.append(/** @type {Element} */ (picture.firstElementChild).cloneNode(true));
  const [start, width, depth] = (svg.dataset.zoom ?? "").split(" ").map(Number);
  return { svg, start, width, depth };
}

/** @param {View} view */
const circlesOf = ({ svg }) =>
  [...svg.querySelectorAll("circle")].map((circle) => {
    const [r, thickness, units] = ["r", "stroke-width", "pathLength"].map((name) =>
      Number(circle.getAttribute(name)),
    );
    return { circle, from: r - thickness / 2, to: r + thickness / 2, units };
  });

/**
 * @param {View} view
 * @param {number} rings How many lie within it.
 */
function radiusOf(view, rings) {
  const circles = circlesOf(view);
  const within = circles.findLast(({ circle }) => Number(circle.dataset.ring) <= rings);
  return within?.to ?? circles[0]?.from ?? 0;
}

/**
 * @param {View} view
 * @param {number} edge The radius in this view at which the inner view's rings begin.
 * @param {number} rim
 * @returns {(start: number, width: number, edgeNow: number, hole: number) => void} Draws the view
 *   as it lies when this stretch of the whole map fills the circle.
 */
function layerOf(view, edge, rim) {
  const circles = circlesOf(view);
  const dashes = circles.map(({ circle }) => circle.getAttribute("stroke-dasharray"));
  return (start, width, edgeNow, hole) => {
    const moved = (/** @type {number} */ r) =>
      Math.max(hole, rim - ((rim - r) * (rim - edgeNow)) / (rim - edge));
    const lead = (view.start - start) / view.width;
    for (const [index, { circle, from, to, units }] of circles.entries()) {
      const length = (units * width) / view.width;
      const attributes = {
        r: (moved(from) + moved(to)) / 2,
        "stroke-width": moved(to) - moved(from),
        pathLength: length,
        "stroke-dasharray": `0 ${Math.max(lead, 0) * units} ${dashes[index]} 0 ${length}`,
        "stroke-dashoffset": Math.max(-lead, 0) * units,
      };
      for (const [name, value] of Object.entries(attributes)) circle.setAttribute(name, `${value}`);
    }
  };
}
