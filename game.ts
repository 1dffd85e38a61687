import { defineGame } from 'gameflag';

export default defineGame({
  id: 'gameflag.anchors-away',
  title: 'Anchors Away',
  upright: { width: 360, height: 612 },
  firstScreen: 'title',
  languages: ['en', 'ja'],
  offline: true,
});
