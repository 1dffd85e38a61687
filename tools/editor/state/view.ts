import type { FunctionComponent } from 'preact';
import type { Editor, OpenFile } from './editor.ts';

export interface ViewProps {
  editor: Editor;
  open: OpenFile;
}

/** One way of showing a file. Each that suits the open file gets a tab, and the first is shown. */
export interface View {
  /** The tab's label. */
  name: string;
  suits(open: OpenFile): boolean;
  /** `below`: at most a strip under the game's picture. `main`: most of the window, with the game small beside it. */
  room: 'below' | 'main';
  Body?: FunctionComponent<ViewProps>;
  /** Laid over the game's picture. */
  Overlay?: FunctionComponent<ViewProps>;
  /** In place of the form. */
  side?: { name: string; Body: FunctionComponent<ViewProps> };
}
