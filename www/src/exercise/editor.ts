// CodeMirror. It is bundled on its own, and fetched when a reader first turns to an editor.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const STYLE = HighlightStyle.define([
  { tag: [tags.keyword, tags.comment], color: "var(--quiet)" },
  { tag: [tags.number, tags.bool, tags.null, tags.string], color: "var(--ink-triangle)" },
  { tag: tags.function(tags.variableName), color: "var(--ink-sphere)" },
]);

/** Takes the place of `area`, and keeps that up to date. Returns a way to replace the text. */
export function upgrade(area: HTMLTextAreaElement): (text: string) => void {
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      // Tab is left alone, so that it still leaves the editor.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      [history(), lineNumbers(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
      [javascriptLanguage, syntaxHighlighting(STYLE)],
      EditorView.contentAttributes.of({
        "aria-label": area.getAttribute("aria-label") ?? "",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        area.value = state.doc.toString();
        area.dispatchEvent(new Event("input"));
      }),
    ],
  });
  const focused = document.activeElement === area;
  area.after(view.dom);
  area.hidden = true;
  if (focused) view.focus();
  return (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
}
