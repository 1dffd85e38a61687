import { defineGame } from 'gameflag';

export default defineGame({
  // Saves are stored under the id, so never change it after a release.
  id: 'my-game',
  title: 'My game',
  upright: { width: 360, height: 612 },
  background: '#1a1428',
  // Players can install the built game, and play it with no network. Its icon is icon.png.
  offline: true,
});
