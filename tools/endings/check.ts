// `npx tsx tools/endings/check.ts --variant russian --pieces 4` plays won and drawn endings out, and lists those that
// end otherwise. It fails if one of them came with no warning.
import { Command } from 'commander';
import { Game, getVariant, seededRandom } from 'crownhead';
import { tablesOption } from '../../src/cli/engine-options.ts';
import { variantOption, wholeNumber } from '../../src/cli/options.ts';
import { loadBuiltIn, slicesIn } from '../../src/engine/endings/sources.ts';
import { loadKernelAssets } from '../../src/engine/kernel-host/assets.ts';
import { KernelSearcher } from '../../src/engine/kernel-host/searcher.ts';
import { type Playout, playEnding, randomEnding, searchGame } from './conversion.ts';

/** Under some rules no ending is drawn. */
const MOST_TRIES_EACH = 100;

const options = new Command('check')
  .addOption(variantOption())
  .addOption(tablesOption())
  .option('--pieces <count>', 'in each ending', wholeNumber(2), 4)
  .option('--endings <count>', 'how many won ones to play, and how many drawn', wholeNumber(1), 200)
  .option('--nodes <count>', 'for each move', wholeNumber(1), 10_000)
  .option('--seed <number>', 'for the positions', wholeNumber(0), 1)
  .parse()
  .opts<{ variant?: string; tables?: string; pieces: number; endings: number; nodes: number; seed: number }>();

const { pieces, endings, nodes } = options;
const variant = getVariant(options.variant ?? 'english');
const searcher = await KernelSearcher.create(await loadKernelAssets(variant), variant, 16);
searcher.addSlices(await loadBuiltIn(variant));
if (options.tables) for await (const slice of slicesIn(options.tables, variant)) searcher.addSlices([slice]);
const random = seededRandom(options.seed);

const played: Record<'won' | 'drawn', Playout[]> = { won: [], drawn: [] };
for (
  let left = MOST_TRIES_EACH * endings;
  left > 0 && Math.min(played.won.length, played.drawn.length) < endings;
  left--
) {
  const start = randomEnding(variant, pieces, random);
  const { score, exact } = searchGame(searcher, new Game({ variant, fen: start.fen }), { timeMs: 0 });
  if (!exact) throw new Error(`${start.fen} is not in the tables`);
  const kind = played[score === 0 ? 'drawn' : 'won'];
  if (kind.length >= endings) continue;
  const playout = playEnding(searcher, start, { nodes });
  kind.push(playout);
  if (playout.isKept) continue;
  const { game, verdict } = playout;
  console.log(`${start.fen}: ${game.outcome!.reason} at ply ${game.node.ply}${verdict.limitMayDraw ? ', warned' : ''}`);
  if (!verdict.limitMayDraw) process.exitCode = 1;
}
for (const [kind, games] of Object.entries(played)) {
  const kept = games.filter(({ isKept }) => isKept).length;
  const warned = games.filter(({ verdict }) => verdict.limitMayDraw).length;
  console.log(`${variant.name}: ${kept} of ${games.length} ${kind} endings ended so; ${warned} came with a warning`);
}
