import { drawQuads } from './quads.ts';

void drawQuads(1, (corners) => corners.set([316, 176, 324, 176, 316, 184, 324, 184]));
