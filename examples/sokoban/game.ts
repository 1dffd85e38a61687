import { defineGame } from 'gameflag';

export default defineGame({
  // Saves are stored under the id, so never change it after a release.
  id: 'sokoban.6d93ebe8-a1c7-4f2a-981f-b84ed86a770e',
  title: 'Sokoban',
  background: '#1d2233',
  offline: true,
});
