// Sends the reader on to the first of their languages that the course has, or else to its default.

/**
 * The language and script, so that zh-TW finds zh-Hant.
 * @param {string} tag
 */
function writing(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

const editions = [...document.querySelectorAll("a")];
const suited = navigator.languages.flatMap((tag) =>
  editions.filter((edition) => writing(edition.hreflang) === writing(tag)),
);
location.replace((suited[0] ?? editions[0]).href);
