export { type BuiltSite, buildSite, OUR_GAME } from './build-site.ts';
export { runFrames, settle, stepByHand, tap } from './display.ts';
export { copyFixtureGame, SOUND_SECONDS } from './fixture-game.ts';
export { launchChromium, launchWithProfile } from './launch.ts';
export { openGame, statusOf } from './open-game.ts';
export { channelsAt, coloursOf, nextPicture, type Picture } from './picture.ts';
export { installProbes, observe, takeReports } from './probes.ts';
export { serve, type Server } from './serve.ts';
export { temporaryFolder } from './temporary-folder.ts';
