import { defineGame } from 'gameflag';

export default defineGame({ id: 'test.stress', title: 'Stress', width: 160, height: 90 });
