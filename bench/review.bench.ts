// A review spreads its positions over workers, so two should be nearly twice as fast as one.
import type * as Core from 'crownhead';
import type * as Engines from 'crownhead/engine';
import { medianTimes, report, shipped } from './measure.ts';

const { Game } = await shipped<typeof Core>('index.js');
const { computerPlayer, reviewGame } = await shipped<typeof Engines>('engine/index.js');

const PLIES = 60;
/** A fixed amount of work, about what the usual time buys. With a time limit, workers would gain even on one core. */
const NODES = 400_000;

const game = new Game({ variant: 'international' });
const player = computerPlayer({ level: 4, seed: 1 });
while (!game.outcome && game.node.ply < PLIES) game.play(await player.chooseMove(game));
player.close();

const review = (workers: number) => () => reviewGame(game, { workers, nodes: NODES });
const { one, two } = await medianTimes({ one: review(1), two: review(2) }, 3);
const detail = `${game.node.ply + 1} positions in ${one.toFixed(0)} ms and ${two.toFixed(0)} ms, starting the workers included`;
report('review on two workers against one', one / two, 'times as fast', { atLeast: 1.6 }, detail);
