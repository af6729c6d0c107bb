// Checks the published perft tables further than the tests do: npm run perft [-- MOST_LEAVES]
import { Position, perft } from 'crownhead';
import tables from '../test/data/perft.json' with { type: 'json' };

const mostLeaves = Number(process.argv[2] ?? 100_000_000);
if (!(mostLeaves >= 100)) throw new RangeError(`the most leaves must be a number from 100, not "${process.argv[2]}"`);

for (const { variant, name, fen, counts } of tables) {
  const depth = counts.findLastIndex((count) => count <= mostLeaves) + 1;
  const leaves = perft(fen ? Position.fromFen(fen, variant) : Position.start(variant), depth);
  const agrees = leaves === counts[depth - 1];
  console.log(`${variant}, ${name}, depth ${depth}: ${leaves} ${agrees ? 'agrees' : `should be ${counts[depth - 1]}`}`);
  if (!agrees) process.exitCode = 1;
}
