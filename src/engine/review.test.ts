import { Game } from 'crownhead';
import { annotateReview, notateLine, type Review, reviewGame } from 'crownhead/engine';
import { beforeAll, describe, expect, it } from 'vitest';
import { splitComment } from '../game/annotation.ts';
import { readPdn, writePdn } from '../pdn/index.ts';
import { verdictOf } from './verdict.ts';

/** White's 21-17 hands over a man for nothing, and Black takes it. */
function blundered(): Game {
  const game = new Game();
  for (const move of '9-14 24-20 5-9 21-17 14x21 28-24'.split(' ')) game.play(move);
  game.resign('white');
  return game;
}

describe('a review', () => {
  const game = blundered();
  const progress: number[] = [];
  let review: Review;

  beforeAll(async () => {
    review = await reviewGame(game, {
      depth: 6,
      workers: 2,
      onProgress: ({ done, total }) => progress.push(done / total),
    });
  });

  it('scores every position for White, a resignation included', () => {
    expect(review.positions.map(({ node }) => node)).toEqual([game.root, ...game.mainLine]);
    expect(Math.abs(review.positions[0].score)).toBeLessThan(40);
    for (const { score, exact } of review.positions.slice(4)) expect([score < -60, exact]).toEqual([true, false]);
    expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7].map((done) => done / 7));
  });

  it('finds the mistake, and a better line', () => {
    const [{ node, side, better, before, after }, ...others] = review.mistakes.filter(
      ({ severity }) => severity !== 'inaccuracy',
    );
    expect([node.notation, side, others]).toEqual(['21-17', 'white', []]);
    expect(notateLine(node.parent.position, better)[0]).not.toBe('21-17');
    expect(before.score).toBeGreaterThan(after.score + 50);
  });

  it('is the same on one worker', async () => {
    expect(await reviewGame(game, { depth: 6, workers: 1 })).toEqual(review);
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const cancelled = reviewGame(game, {
      timeMs: 20,
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    });
    await expect(cancelled).rejects.toBe('enough');
  });

  it('is written into a copy that keeps what people wrote, and does not pile up', async () => {
    game.annotate({ comment: 'Too hasty.', marks: ['$14'] }, game.mainLine[3]);
    const before = game.toJSON();
    const annotated = annotateReview(game, review);
    const { comment, marks, parent } = annotated.mainLine[3];
    expect(game.toJSON()).toEqual(before);
    expect(comment).toMatch(/^Too hasty\. (Mistake|Blunder): \S+ was better \(\S+ against -\S+\)\. \[%eval -[\d.]+\]$/);
    expect(marks).toEqual([expect.stringMatching(/^\?+$/), '$14']);
    expect(parent.children).toHaveLength(2);
    expect([annotated.position.fen, annotated.outcome]).toEqual([game.position.fen, game.outcome]);
    expect(annotateReview(annotated, await reviewGame(annotated, { depth: 6 })).toJSON()).toEqual(annotated.toJSON());
    const retracted = annotateReview(annotated, { ...(await reviewGame(annotated, { depth: 1 })), mistakes: [] });
    expect(retracted.mainLine.flatMap((node) => node.marks)).toEqual(['$14']);
    expect(() => annotateReview(blundered(), review)).toThrow('another game');
  });

  it('replaces its comments from any language, after an export, and leaves those that a person changed', async () => {
    const plain = { evaluations: false, language: 'nl', describe: () => 'Fout: dat kost een schijf.' };
    const again = async (reviewed, options) => {
      const [{ game: read }] = readPdn(writePdn(reviewed));
      return annotateReview(read, await reviewGame(read, { depth: 6 }), { ...plain, ...options }).mainLine[3];
    };
    const dutch = annotateReview(game, review, plain);
    const node = dutch.mainLine[3];
    dutch.annotate({ comment: `Mine. ${node.comment} Also mine.` }, node);
    const russian = await again(dutch, { language: 'ru', describe: () => 'Ошибка.' });
    expect(splitComment(russian.comment).prose).toMatch(/^Mine\. (Too hasty\. )?Also mine\. Ошибка\.$/);
    expect(verdictOf(russian)).toBe(review.mistakes.find(({ node }) => node === game.mainLine[3]).severity);
    dutch.annotate({ comment: node.comment.replace('een schijf', 'de partij') }, node);
    expect((await again(dutch, {})).comment).toContain('dat kost de partij.');
  });
});

it("writes a table's bound as a plain distance, which other programs can read", async () => {
  const game = new Game({ fen: 'B:WK28,K32:BK1,K2,K3' });
  game.play('1-5');
  const annotated = annotateReview(game, await reviewGame(game, { depth: 1 }));
  expect(annotated.mainLine[0].comment).toMatch(/^\[%eval #-?\d+\]$/);
});
