import { defineGame } from 'gameflag';

export default defineGame({
  // Saves are stored under the id, so never change it after a release.
  id: 'gameflag.examples.hop',
  title: 'Hop',
  width: 320,
  height: 180,
  background: '#2b2140',
  offline: true,
});
