import { defineGame } from 'gameflag';

export default defineGame({ id: 'one-stage', title: 'One stage' });
