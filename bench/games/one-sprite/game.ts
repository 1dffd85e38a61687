import { defineGame } from 'gameflag';

export default defineGame({ id: 'one-sprite', title: 'One sprite' });
