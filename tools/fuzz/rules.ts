import assert from 'node:assert/strict';
import { Game, Position, type VariantName, variants } from 'crownhead';
import { readPdn, writePdn } from 'crownhead/pdn';
import { damageText, pick, type Random, unlessRefused } from './damage.ts';

const POSITIONS: [VariantName, string][] = [
  ['english', 'B:W6,7,8,14-16,22-24:BK2.'],
  ['russian', 'W:We3,g3,h4,a5,Kf8:Bc5,e5,g5,g7,h8'],
  ['international', 'W:WK4,31-35:B13,20,K37,G9:H0:F12'],
  ['frisian', 'W:WK43,46:B15,K1:M43=3'],
  ['frisian', 'B:WK43,46:B15,K1:+11+243'],
  ['italian', 'W:WK30:B10,K12,K18,20,K26,K27'],
  ['turkish', 'W:WKa1,c3:Bc4,d5,h8'],
];
const SPLINTERS = [...':,-.xXKWBGPMHF+=?ach0159 \t\n\0\x1b×–\ud800', '99999999999999999999', '1e9', '1-50'];

/** Reads one damaged FEN. What is accepted must be written in a form that reads back the same. */
export async function fuzzFen(random: Random): Promise<void> {
  const [variant, sound] = pick(random, POSITIONS);
  const fen = damageText(random, sound, SPLINTERS);
  const position = await unlessRefused(fen, () => Position.fromFen(fen, variant));
  if (position) assert(Position.fromFen(position.fen, variant).equals(position), `${fen} changes when written`);
}

const positions = POSITIONS.map(([variant, fen]) => Position.fromFen(fen, variant));

/** Reads one damaged move. What is accepted must be legal. */
export async function fuzzMove(random: Random): Promise<void> {
  const position = pick(random, positions);
  const { from, path } = pick(random, position.moves());
  const text = damageText(random, [from, ...path].map((square) => position.layout.nameOf(square)).join('x'), SPLINTERS);
  const move = await unlessRefused(text, () => position.getMove(text));
  if (move) assert(position.moves().includes(move), `${text} gives a move that is not legal`);
}

/** Plays one random game to its end in each variant, which must come back from PDN as it was. */
export function fuzzGames(random: Random): void {
  for (const variant of Object.values(variants)) {
    const game = new Game({ variant });
    while (!game.outcome) game.play(pick(random, game.moves()));
    const pdn = writePdn(game);
    const [read, ...others] = readPdn(pdn);
    assert.deepEqual(
      [read?.problems, others, read?.game.variant, read?.game.outcome],
      [[], [], variant, game.outcome],
      pdn,
    );
    assert.deepEqual(read?.game.toJSON().nodes, game.toJSON().nodes, pdn);
  }
}
