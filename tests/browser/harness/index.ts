export { type BuiltSite, buildSite, OUR_GAME } from './build-site.ts';
export { runFrames, settle, stepByHand, tap } from './display.ts';
export { launchChromium, launchWithProfile } from './launch.ts';
export { openGame, statusOf } from './open-game.ts';
export { serve, type Server } from './serve.ts';
export { temporaryFolder } from './temporary-folder.ts';
