// CodeMirror, and the start of the worker. The page fetches this when Write a bot is first opened.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const FIRST_INDENT = /^(?:def|class|if|for|while|with|try)\b.*:.*\n(?:[ \t]*\n)*(\t+| +)\S/m;

const MOST_HANGING = 2000; // lines

const mark = StateEffect.define();
const atFault = Decoration.line({ class: "at-fault" });
const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(mark))?.value;
    if (line) return Decoration.set(atFault.range(state.doc.line(line).from));
    return line === 0 || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

// A line that is too long goes on further in than it began, so that the indentation can be read.
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= Math.min(doc.lines, MOST_HANGING); number++) {
    const { from, text } = doc.line(number);
    const indent = Math.min(text.match(/^ */)[0].length + 2, 14);
    marks.push(Decoration.line({ attributes: { style: `--hang: ${indent}ch` } }).range(from));
  }
  return Decoration.set(marks);
});

// Chromium would give text that replaces a selection its colour as a style, which the policy forbids.
function typeOver(event, view) {
  const { isCollapsed, anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
  if (event.inputType !== "insertText" || isCollapsed) return false;
  if (view.state.selection.main.empty) { // it has not heard of this selection yet
    view.dispatch({ selection: { anchor: view.posAtDOM(anchorNode, anchorOffset), head: view.posAtDOM(focusNode, focusOffset) } });
  }
  view.dispatch(view.state.replaceSelection(event.data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

export function mount(parent, onEdit) {
  let isShowing = false;
  const extensions = [
    lineNumbers(),
    history(),
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    bracketMatching(),
    indentOnInput(),
    indentUnit.compute(["doc"], ({ doc }) => FIRST_INDENT.exec(doc.toString())?.[1] ?? "    "),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    marked,
    EditorView.lineWrapping,
    hanging,
    EditorView.domEventHandlers({ beforeinput: typeOver }),
    EditorView.contentAttributes.of({ "aria-label": "Your bot", "aria-describedby": "bot-keys" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && !isShowing && onEdit(state.doc.toString())),
  ];
  // The page's policy forbids new <style> elements. Where it finds no head, CodeMirror adopts a sheet.
  Object.defineProperty(document, "head", { value: null, configurable: true });
  const view = new EditorView({ parent, extensions });
  delete document.head;

  // Someone who tabs through the page passes the editor by. Tab indents once they have used it.
  // After Escape, CodeMirror itself would let Tab out for two seconds only.
  addEventListener("keydown", ({ key, target }) => {
    if (key === (target === view.contentDOM ? "Escape" : "Tab")) view.setTabFocusMode(Infinity);
  });
  parent.addEventListener("pointerdown", () => view.setTabFocusMode(false));

  return {
    show(code, line) {
      isShowing = true;
      if (code !== view.state.doc.toString()) {
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, selection: { anchor: 0 } });
        view.scrollDOM.scrollTo(0, 0);
      }
      const shown = Math.min(line, view.state.doc.lines);
      view.dispatch({ effects: mark.of(shown) });
      // Within the editor only: the page stays where it is.
      if (shown) view.scrollDOM.scrollTop = view.lineBlockAt(view.state.doc.line(shown).from).top - view.scrollDOM.clientHeight / 2;
      isShowing = false;
    },
  };
}

// From a blob, so that it inherits the page's policy, and starts again without a network.
export function workers(script, wasm, library) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const python = { wasm, library: new Blob([library]) };
  return (hear, onerror) => {
    const onmessage = ({ data }) => hear(data);
    const worker = Object.assign(new Worker(url, { type: "module" }), { onmessage, onerror });
    worker.postMessage(python);
    return worker;
  };
}
