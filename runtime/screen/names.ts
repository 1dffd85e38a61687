/** Each screen's name, with its stages' names. The tools fill it in, in `.gameflag/names.d.ts`. */
export interface Screens {}

export type ScreenName = keyof Screens extends never ? string : keyof Screens;

/** The editor offers the real names, but a name read from data is welcome too. */
export type StageName<Screen> = (Screen extends keyof Screens ? Screens[Screen] : never) | (string & {});
