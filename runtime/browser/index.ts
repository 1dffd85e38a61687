// `gameflag/browser`: what a page needs to play a game.

export { mount, type MountedGame } from './mount.ts';
