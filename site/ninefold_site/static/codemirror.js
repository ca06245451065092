// CodeMirror as Ninefold sets it up. The build points these imports at the pinned packages.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { SQLite, sql } from "@codemirror/lang-sql";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Pygments' classes, so that code has the same colours everywhere.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
]);

/** @type {import("@codemirror/state").StateEffectType<{ line: number, kind: string }>} */
const mark = StateEffect.define();

/** The line of the last error, or the one that a stepper is at, until the code is next changed. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const { line, kind } = change.effects.find((effect) => effect.is(mark))?.value ?? {};
    if (line === undefined) return change.docChanged ? Decoration.none : marks;
    if (!(line >= 1 && line <= change.newDoc.lines)) return Decoration.none;
    return Decoration.set(Decoration.line({ class: kind }).range(change.newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Takes over from a textarea, with its text, its selection, its focus and its place.
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} parent
 * @param {(code: string) => void} onChange
 */
export function takeOver(box, parent, onChange) {
  const view = new EditorView({
    parent,
    doc: box.value,
    selection: { anchor: box.selectionStart, head: box.selectionEnd },
    extensions: [
      parent.dataset.editor === "sql" ? sql({ dialect: SQLite }) : python(),
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      markedLine,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.editorAttributes.of({ class: "highlight" }),
      EditorView.contentAttributes.of({
        "aria-label": box.getAttribute("aria-label") ?? "",
        tabindex: "0", // it is a stop anyway; this tells checkers that its scroller can be reached
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
      ),
    ],
  });
  if (document.activeElement === box) view.focus();
  view.scrollDOM.scrollLeft = box.parentElement?.scrollLeft ?? 0;
  return {
    /** @param {string} code */
    replace: (code) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } }),
    /**
     * @param {number} line
     * @param {string} kind Its class.
     */
    mark(line, kind) {
      view.dispatch({ effects: mark.of({ line, kind }) });
      if (line >= 1 && line <= view.state.doc.lines) scrollToLine(view, line);
    },
  };
}

/**
 * CodeMirror's own way would scroll the page too, and take the controls from under the thumb.
 * @param {EditorView} view
 * @param {number} line
 */
function scrollToLine(view, line) {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
    write({ top, height }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const inSight = top >= scrollTop && top + 2 * height <= scrollTop + clientHeight;
      if (!inSight) view.scrollDOM.scrollTop = top - (clientHeight - height) / 2;
    },
  });
}
