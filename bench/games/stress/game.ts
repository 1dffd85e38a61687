import { defineGame } from 'gameflag';

export default defineGame({ id: 'stress', title: 'Stress', background: 0x000000 });
