/** A part of the dev panel. The editor shows the same parts. */
export interface Section {
  nodes: Node[];
  /** Called a few times a second while it is on show. */
  refresh(): void;
}

export const REFRESH_MS = 100;
