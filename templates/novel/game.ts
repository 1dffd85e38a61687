import { defineGame } from 'gameflag';
import settings from './game.json';

export default defineGame({
  // Saves are stored under the id, so never change it after a release.
  id: 'my-game',
  width: 640,
  height: 360,
  upright: { width: 360, height: 612 },
  background: '#110f20',
  smooth: true,
  rollback: true,
  offline: true,
  ...settings,
});
