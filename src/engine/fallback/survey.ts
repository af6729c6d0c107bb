import { seededRandom } from '../../game/random.ts';
import { BLACK, type Codes, EITHER_SIDE, KING, PIECE, STREAK_SHIFT, WHITE } from '../../rules/codes.ts';
import { Layout } from '../../rules/layout.ts';
import type { Rules } from '../../rules/variant.ts';

const MAN = 100;
const CODES = PIECE + 1;
/** Far below a forced win, however many pieces a board holds. */
const LARGEST_ESTIMATE = 20_000;
/** Kings hunt only this many of the enemy, which bounds the work on a crowded board. */
const MOST_HUNTED = 12;

/** One pass over a board gives its hashes, and all that its evaluation needs. It suits any rules and any size. */
export class Survey {
  hash = 0;
  lock = 0;
  readonly #rules: Rules;
  readonly #layout: Layout;
  readonly #king: number;
  readonly #keys: Int32Array;
  readonly #placeValues: Float32Array;
  /** These three are by side code. */
  readonly #squares: Int16Array[];
  readonly #counts = new Int32Array(EITHER_SIDE);
  readonly #material = new Int32Array(EITHER_SIDE);
  #placement = 0;

  constructor(rules: Rules) {
    const layout = Layout.of(rules);
    const random = seededRandom(1);
    const slots = (layout.count + 1) * CODES;
    this.#rules = rules;
    this.#layout = layout;
    this.#king = rules.flyingKings ? 3 * MAN : 1.4 * MAN;
    this.#keys = Int32Array.from({ length: 2 * slots }, () => random() * 2 ** 32);
    this.#placeValues = Float32Array.from({ length: slots }, (_, slot) =>
      slot < CODES ? 0 : placeValue(rules, layout, slot % CODES, Math.floor(slot / CODES)),
    );
    this.#squares = Array.from({ length: EITHER_SIDE }, () => new Int16Array(layout.count));
  }

  /** Looks at a board. Everything else answers for the one last looked at. */
  look(board: Codes, side: number): void {
    const keys = this.#keys;
    const counts = this.#counts;
    const material = this.#material;
    let hash = keys[2 * side]!;
    let lock = keys[2 * side + 1]!;
    let placement = 0;
    counts[WHITE] = counts[BLACK] = material[WHITE] = material[BLACK] = 0;
    for (let square = 1; square < board.length; square++) {
      const code = board[square]!;
      if (code === 0) continue;
      const owner = code & EITHER_SIDE;
      const slot = square * CODES + (code & PIECE);
      const streak = 2 * (code >> STREAK_SHIFT) + 1;
      hash ^= Math.imul(keys[2 * slot]!, streak);
      lock ^= Math.imul(keys[2 * slot + 1]!, streak);
      placement += this.#placeValues[slot]!;
      material[owner]! += code & KING ? this.#king : MAN;
      this.#squares[owner]![counts[owner]!++] = square;
    }
    this.hash = hash;
    this.lock = lock;
    this.#placement = placement;
  }

  /** Whether each side has exactly one piece. */
  get isOneEach(): boolean {
    return this.#counts[WHITE] === 1 && this.#counts[BLACK] === 1;
  }

  /** An estimate for `side`, in hundredths of a man. */
  evaluate(board: Codes, side: number): number {
    const [white, black] = [this.#material[WHITE]!, this.#material[BLACK]!];
    const lead = white - black;
    // The same lead is worth more with less on the board, so the stronger side exchanges.
    const forWhite =
      this.#rules.goal === 'no-move'
        ? lead / 4
        : lead + (2 * MAN * lead) / (white + black) + this.#placement - this.#huntingDistance(board, lead);
    const score = Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, Math.round(forWhite)));
    return side === WHITE ? score : 0 - score;
  }

  /** Short kings must walk up to their prey, which on a large board is far beyond any search's horizon. */
  #huntingDistance(board: Codes, lead: number): number {
    if (this.#rules.flyingKings || lead === 0) return 0;
    const { cells } = this.#layout;
    const hunter = lead > 0 ? WHITE : BLACK;
    const prey = this.#squares[hunter ^ EITHER_SIDE]!;
    const hunted = Math.min(MOST_HUNTED, this.#counts[hunter ^ EITHER_SIDE]!);
    let total = 0;
    for (let index = 0; index < this.#counts[hunter]!; index++) {
      const square = this.#squares[hunter]![index]!;
      if ((board[square]! & KING) === 0) continue;
      const { row, column } = cells[square - 1]!;
      let nearest = 2 * this.#layout.size;
      for (let other = 0; other < hunted; other++) {
        const target = cells[prey[other]! - 1]!;
        nearest = Math.min(nearest, Math.abs(row - target.row) + Math.abs(column - target.column));
      }
      total += Math.max(2, nearest);
    }
    // Kept under what crowning gains, or a man would never want to become a king.
    return Math.sign(lead) * total * Math.min(2, 24 / this.#layout.size);
  }
}

/** What it is worth to White that a piece stands on a square. */
function placeValue(rules: Rules, layout: Layout, piece: number, square: number): number {
  const { size } = layout;
  const { row, column } = layout.cellOf(square);
  const centrality = (index: number) => 1 - Math.abs(2 * index - size - 1) / (size - 1);
  const sign = piece & WHITE ? 1 : -1;
  if (piece & KING) return rules.flyingKings ? 0 : sign * (12 + 4 * (centrality(row) + centrality(column)));

  const advance = (layout.advance(square, piece & WHITE ? 'white' : 'black') - 1) / (size - 1);
  const guard = advance === 0 ? 8 : 0;
  const urge = rules.goal === 'first-king' ? MAN : rules.flyingKings ? 30 : 10;
  return sign * (guard + 6 * centrality(column) + 10 * advance + urge * advance ** 3);
}
