// A browser may delete what a site has stored, as Safari does after a week without a visit.

import { SITE } from "../page/settings.js";

const ASKED = `${SITE}asked-to-persist`;

/** @returns {Promise<boolean>} Whether the browser promises to keep it. */
export async function askToKeepStorage() {
  try {
    if (await navigator.storage.persisted()) return true;
    // Firefox asks the reader, who should not meet that on every page.
    if (sessionStorage.getItem(ASKED)) return false;
    sessionStorage.setItem(ASKED, "1");
    return await navigator.storage.persist();
  } catch {
    return false; // plain http has no such promise
  }
}
