// The pictures that a run made. They are too big to save or to send with each press, so they stay
// here, and the widget's state has only their keys.

// An <img> runs no script. Opened in a tab of its own, a data address belongs to no site.
const IMAGE = /^data:image\/(svg\+xml|png);base64,/;

export class Pictures {
  /** @type {Map<string, { key: string, address: string }>} By slot, or else by key. */
  #held = new Map();

  clear() {
    this.#held.clear();
  }

  /**
   * @param {any} event
   * @returns {unknown} The event, with a key in place of any picture.
   */
  keep(event) {
    if (event?.kind !== "picture") return event;
    const key = Math.random().toString(36).slice(2); // unlike any in a state that was saved
    if (IMAGE.test(event.text))
      this.#held.set(event.fields?.slot ?? key, { key, address: event.text });
    return { ...event, text: key };
  }

  /**
   * @param {HTMLElement} root
   * @param {() => void} onLoad
   */
  show(root, onLoad) {
    for (const { key, address } of this.#held.values()) {
      const place = root.querySelector(`[data-picture="${key}"]`);
      if (!(place instanceof HTMLElement) || place.firstElementChild) continue;
      const image = { src: address, alt: place.dataset.label, onload: onLoad };
      place.replaceChildren(Object.assign(new Image(), image));
    }
  }
}
