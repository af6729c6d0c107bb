import { getVariant } from '../rules/house-rules.ts';
import type { Move } from '../rules/move.ts';
import { Position } from '../rules/position.ts';
import type { VariantLike } from '../rules/variant.ts';
import { variants } from '../rules/variants.ts';
import { Engine } from './engine.ts';
import { notateLine } from './result.ts';
import { checkWhole } from './settings.ts';
import { THREE_MOVE_OPENINGS } from './three-move.ts';

/** How a random opening is chosen. */
export interface OpeningOptions {
  /** How many moves, by both sides together. Unless given it is 4, or for English checkers a three-move ballot. */
  readonly plies?: number | undefined;
  /** Gives numbers from 0 up to 1. Pass `seededRandom(n)` for openings that repeat. */
  readonly random?: (() => number) | undefined;
  /** The engine that judges the moves. Without one, an engine is started and closed again. */
  readonly engine?: Engine | undefined;
  /** Aborting it rejects the choice, with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

const USUAL_PLIES = 4;
const MOST_PLIES = 100;
/** In hundredths of a man, how far from level a move may leave the game. */
const BALANCED = 25;
const JUDGING = { lines: Infinity, nodes: 60_000, timeMs: 400 };

/** The first moves of a game, chosen by lot among those that leave it balanced. */
export async function randomOpening(variant: VariantLike, options: OpeningOptions = {}): Promise<string[]> {
  const { plies, random = Math.random, signal } = options;
  const pick = <T>(choices: readonly T[]) => choices[Math.floor(random() * choices.length)]!;
  checkWhole('plies', plies, 0, MOST_PLIES);
  signal?.throwIfAborted();
  if (plies === undefined && getVariant(variant) === variants.english) return [...pick(THREE_MOVE_OPENINGS)];

  const start = Position.start(variant);
  const engine = options.engine ?? (await Engine.create({ hashMb: 4 }));
  try {
    const line: Move[] = [];
    for (let position = start; line.length < (plies ?? USUAL_PLIES); ) {
      const { lines } = await engine.search(position, { ...JUDGING, signal });
      const level = lines.filter(({ score }) => Math.abs(score) <= BALANCED);
      const move = (level.length > 0 ? pick(level) : lines[0])?.move;
      if (!move || position.play(move).outcome) break;
      line.push(move);
      position = position.play(move);
    }
    return notateLine(start, line);
  } finally {
    if (!options.engine) engine.close();
  }
}
