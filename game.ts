import { defineGame } from 'gameflag';

export default defineGame({
  id: 'gameflag.anchors-away',
  title: 'Anchors Away',
  firstScreen: 'title',
  languages: ['en', 'ja'],
});
