// Files to and from the reader.

/**
 * The browser decodes it: by its byte-order mark, or else as `encoding`, or else as UTF-8.
 * @param {File} file
 * @param {string} [encoding]
 * @returns {Promise<string>}
 */
export function readText(file, encoding) {
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

/** @param {{ name: string, text: string }} file */
export function offerFile({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
