import type * as Crownhead from 'crownhead';
import type * as Assets from '../src/engine/kernel-host/assets.ts';
import type * as Host from '../src/engine/kernel-host/kernel.ts';
import { medianTimes, report, shipped } from './measure.ts';
import { rapidDraughtsPerft } from './rapid-draughts.ts';

const { Position } = await shipped<typeof Crownhead>('index.js');
const { loadKernelAssets } = await shipped<typeof Assets>('engine/kernel-host/assets.js');
const { Kernel } = await shipped<typeof Host>('engine/kernel-host/kernel.js');

const DEPTH = 9;

const position = Position.start('english');
const kernel = await Kernel.create((await loadKernelAssets(position.variant)).module, position.variant);
kernel.setRoot({ position });

const leaves = { ours: 0, peer: 0 };
const times = await medianTimes({
  ours: () => (leaves.ours = kernel.exports.perft(DEPTH)),
  peer: () => (leaves.peer = rapidDraughtsPerft(DEPTH)),
});
const speed = (who: 'ours' | 'peer') => leaves[who] / times[who] / 1000;
const figures = (who: 'ours' | 'peer') => `${speed(who).toFixed(2)} (${leaves[who]} leaves)`;
const detail = `million leaves a second: ${figures('ours')} against ${figures('peer')}`;
const ratio = speed('ours') / speed('peer');
report(`kernel english perft ${DEPTH} against rapid-draughts`, ratio, 'times', { atLeast: 60 }, detail);
