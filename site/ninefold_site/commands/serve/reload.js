// Added to pages by `ninefold serve` alone: reloads after a rebuild, and shows a failed one.

const build = new URL(import.meta.url).search.slice(1);
const notice = document.createElement("pre");
notice.role = "alert";
notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 50vh; margin: 0;
  padding: 1rem; overflow: auto; white-space: pre-wrap; color: #fff; background: #8c1d18`;

async function listen() {
  try {
    const news = await (await fetch(new URL("news", import.meta.url))).json();
    if (news.build !== build) return location.reload();
    if (notice.textContent !== news.problems) notice.textContent = news.problems;
    if (news.problems && !notice.isConnected) document.body.append(notice);
  } catch {
    // The server has stopped. Keep listening, in case it is started again.
  }
  setTimeout(listen, 250);
}

listen();
// A built site may once have been served at this address.
navigator.serviceWorker?.getRegistration().then((registration) => registration?.unregister());
