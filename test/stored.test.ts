// What the library stores, as released. A sample is never edited: a new version of a format adds one.
import { readFileSync } from 'node:fs';
import { Game, walkTree } from 'crownhead';
import { readPdn } from 'crownhead/pdn';
import { expect, test } from 'vitest';

const sample = (name) => readFileSync(`test/data/stored/${name}`, 'utf8');

function expectTree({ variant, tags, root }) {
  expect([variant.name, variant.houseRules]).toEqual(['frisian', { optionalCapture: true }]);
  expect(tags).toMatchObject({ Event: 'Two\nlines', White: 'A "B" C' });
  const nodes = [...walkTree(root)].map(({ ply, position, commentBefore, comment, marks }) =>
    [ply, position.fen, commentBefore, comment, ...marks].join('|'),
  );
  expect(nodes).toEqual([
    '0|W:WK38,46:B4,5:M38=1|Preface.|At the start.',
    '1|B:W46,K49:B4,5:M49=2||A {brace}.|!?|$14',
    '2|W:W46,K49:B5,9:M49=2|Before.|',
    '2|B:W46:BK5||',
    '3|W:W46:BK10||',
    '2|W:W46,K49:B5,10:M49=2||',
  ]);
}

test('version 1 of a game as JSON opens whole', () => {
  const game = Game.fromJSON(JSON.parse(sample('tree-1.json')));
  expectTree(game);
  expect([game.node.notation, game.outcome]).toEqual(['5-10', { winner: 'black', reason: 'resignation' }]);
  expect([game.clock.control, game.clock.remainingMs('white')]).toEqual([
    { initialMs: 60_000, incrementMs: 1000 },
    60_000,
  ]);
});

test('the additions to PDN open whole', () => {
  const [{ game, problems }] = readPdn(sample('tree-1.pdn'));
  expectTree(game);
  expect(problems).toEqual([]);
});
