// Finds the site's root among the folders above this address, by asking each for a file of the site.

const landmark = document.querySelector("[data-landmark]")?.getAttribute("data-landmark");
const folders = location.pathname.split("/").slice(0, -1);
for (let depth = 1; depth <= Math.min(folders.length, 12); depth++) {
  const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
  const kept = await window.caches?.match(root + landmark).catch(() => {});
  if ((kept ?? (await fetch(root + landmark, { method: "HEAD" }).catch(() => {})))?.ok) {
    for (const link of document.querySelectorAll("a")) link.href = root + link.dataset.route;
    break;
  }
}
