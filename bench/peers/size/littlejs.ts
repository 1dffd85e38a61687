import { drawTile, engineInit, tile, vec2 } from 'littlejsengine';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';

const render = (): void => drawTile(vec2(), vec2(1), tile(0, 8));

void engineInit(undefined, undefined, undefined, render, undefined, [ball]);
