// Files to and from the reader, and from the build.

/** @param {string} url That of a file from `packed`, in lessons/first_moves.py. */
export async function fetchPacked(url) {
  const { body } = await fetch(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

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
