// `gameflag/browser`: what a page needs to play a game.

export { mount } from './mount.ts';
