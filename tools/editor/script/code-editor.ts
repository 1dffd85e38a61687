// One file in CodeMirror. Undo is the editor's own, so that it goes across files.

import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, type Extension, type Text } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { h, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../../../runtime/faults/fault.ts';
import { kindOfFile } from '../shared/protocol.ts';
import { difference } from '../shared/text.ts';
import type { Editor } from '../state/editor.ts';
import { jsonLanguage } from './json-language.ts';
import { shownText, withChanges } from './shown-text.ts';
import { suggestYarn } from './yarn-completion.ts';
import { yarnLanguage } from './yarn-language.ts';

interface CodeEditorProps {
  editor: Editor;
  /** It has been read. */
  file: string;
  text: string;
  /** The cursor goes to this line whenever the object changes. */
  target?: { line?: number };
  onLine?(line: number): void;
}

/** Typing that stops for this long starts a new step of Undo. */
const UNDO_PAUSE_MS = 1000;
/** Marks a change that came from the file, and so need not go back to it. */
const FROM_FILE = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#98a1ba', fontStyle: 'italic' },
  { tag: tags.meta, color: '#98a1ba' },
  { tag: tags.heading, color: '#ffc857', fontWeight: 'bold' },
  { tag: [tags.propertyName, tags.macroName], color: '#7cc4ff' },
  { tag: tags.keyword, color: '#c9b0ff' },
  { tag: tags.className, color: '#ffb08a', fontWeight: 'bold' },
  { tag: tags.string, color: '#a5e2a0' },
  { tag: [tags.number, tags.variableName], color: '#f5d98b' },
]);

function diagnosticOf(doc: Text, { line, column, length = 1, message, isWarning }: Fault): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  const start = Math.min(to, from + column - 1);
  return {
    from: start,
    to: Math.min(to, start + length),
    message,
    severity: isWarning ? 'warning' : 'error',
  };
}

/** Typing `<<` closes the command too, and typing its `>>` goes over what is there. */
function closeCommand(view: EditorView, from: number, to: number, typed: string): boolean {
  const { doc } = view.state;
  const opens = typed === '<' && doc.sliceString(from - 1, from) === '<' && to === doc.lineAt(to).to;
  // A lone ">" after a space is a comparison.
  const closes = typed === '>' && /^(\S>>|>>)$/.test(doc.sliceString(from - 1, doc.lineAt(to).to));
  if (opens || closes)
    view.dispatch({ changes: opens ? { from, to, insert: '<>>' } : [], selection: { anchor: from + 1 } });
  return opens || closes;
}

function yarnExtensions(editor: Editor): Extension {
  function complete({ state, pos }: CompletionContext): CompletionResult | null {
    const titles = Array.from(state.doc.toString().matchAll(/^title:\s*(\S+)/gm), ([, title]) => title);
    const found = suggestYarn(
      editor.current.peek()!,
      titles,
      state.sliceDoc(state.doc.lineAt(pos).from, pos),
    );
    return found ? { from: pos - found.typed.length, options: found.options } : null;
  }
  return [
    yarnLanguage,
    indentUnit.of('    '),
    EditorView.lineWrapping,
    EditorView.inputHandler.of(closeCommand),
    autocompletion({ override: [complete], icons: false }),
  ];
}

export function CodeEditor({ editor, file, text, target, onLine }: CodeEditorProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const faults = editor.faults.value;

  useLayoutEffect(() => {
    let typing = { at: 0 };
    function onUpdate({
      docChanged,
      selectionSet,
      transactions,
      startState,
      changes,
      state,
    }: ViewUpdate): void {
      if (docChanged || selectionSet) onLine?.(state.doc.lineAt(state.selection.main.head).number);
      if (!docChanged || transactions.some((each) => each.annotation(FROM_FILE))) return;
      if (performance.now() - typing.at > UNDO_PAUSE_MS) typing = { at: 0 };
      typing.at = performance.now();
      editor.files.write(
        file,
        'Typing',
        withChanges(editor.files.text(file).peek()!, startState.doc, changes),
        { gesture: typing, isTyping: true },
      );
    }
    view.current = new EditorView({
      parent: holder.current!,
      doc: shownText(text),
      extensions: [
        kindOfFile(file) === 'script' ? yarnExtensions(editor) : jsonLanguage,
        [lintGutter(), lineNumbers(), highlightActiveLine(), drawSelection(), syntaxHighlighting(COLOURS)],
        keymap.of([
          ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
          ...searchKeymap,
          ...lintKeymap,
          indentWithTab,
        ]),
        EditorView.theme({}, { dark: true }),
        EditorView.contentAttributes.of({
          'aria-label': `Text of ${file}`,
          'aria-description': 'Press Escape, then Tab, to leave',
          tabindex: '0',
        }),
        EditorView.updateListener.of(onUpdate),
      ],
    });
    return () => view.current!.destroy();
  }, [file]);

  useLayoutEffect((): void => {
    const changes = difference(
      view.current!.state.doc.toString(),
      shownText(editor.files.text(file).peek() ?? ''),
    );
    if (changes.from === changes.to && changes.insert === '') return;
    const follows = view.current!.hasFocus && {
      selection: { anchor: changes.from + changes.insert.length },
      scrollIntoView: true,
    };
    view.current!.dispatch({ changes, annotations: FROM_FILE.of(true), ...follows });
  }, [file, text]);

  useLayoutEffect((): void => {
    const { state } = view.current!;
    view.current!.dispatch(
      setDiagnostics(
        state,
        faults.filter((fault) => fault.file === file).map((fault) => diagnosticOf(state.doc, fault)),
      ),
    );
  }, [file, faults]);

  useLayoutEffect((): void => {
    const { doc } = view.current!.state;
    if (!target?.line) return;
    const { from, to } = doc.line(Math.min(target.line, doc.lines));
    view.current!.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: 8 }),
    });
  }, [file, target]);

  return h('div', { class: 'code-editor', ref: holder }) as VNode;
}
