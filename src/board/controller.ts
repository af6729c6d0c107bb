import type { Cell } from '../rules/layout.ts';
import { opponent } from '../rules/piece.ts';
import { Checker } from './checker.ts';
import { Entry, type EntryHost } from './entry.ts';
import type { BoardEvents, BoardMove, MoveDetail } from './events.ts';
import { Grid } from './grid.ts';
import { KeyboardInput } from './keyboard.ts';
import { Model } from './model.ts';
import { PointerInput } from './pointer.ts';
import { styleSheetFor } from './styles.ts';
import { View } from './view.ts';

/** A piece's journey and its effects. */
export interface Journey {
  /** The origin and then each square landed on. */
  readonly route: readonly Cell[];
  readonly captures: readonly Cell[];
  readonly promotes: boolean;
}

/** A move whose event is being raised. */
interface Offer {
  readonly speech: string;
  /** The part of its route that has not been shown yet. */
  readonly rest: readonly Cell[];
}

/** Joins a board's model, input and view, so that every change is shown and said. */
export class Controller implements EntryHost {
  readonly model = new Model();
  readonly entry = new Entry(this.model, this);
  readonly view: View;
  readonly grid: Grid;
  readonly keyboard: KeyboardInput;
  /** The FEN last asked for, until a piece moves. Another variant or size reads it again. */
  source: string | undefined = '';
  readonly #element: HTMLElement;
  readonly #pointer: PointerInput;
  #offer: Offer | undefined;
  #isConnected = false;

  constructor(element: HTMLElement) {
    const { model, entry } = this;
    const root = element.attachShadow({ mode: 'open' });
    this.#element = element;
    this.view = new View(root, model);
    this.grid = new Grid(root, model, this.view, entry);
    this.keyboard = new KeyboardInput(model, this.view, entry, this.grid);
    this.#pointer = new PointerInput(model, this.view, entry);
  }

  /** Listens and draws only while the element is in a document. */
  setConnected(isConnected: boolean): void {
    const { surface } = this.view;
    const element = this.#element;
    const method = isConnected ? 'addEventListener' : 'removeEventListener';
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'lostpointercapture']) {
      surface[method](type, this.#pointer);
    }
    for (const type of ['keydown', 'focus', 'blur']) surface[method](type, this.keyboard);
    if (isConnected) element.shadowRoot!.adoptedStyleSheets = [styleSheetFor(element.ownerDocument)];
    this.#isConnected = isConnected;
    this.reset();
  }

  /** Draws everything afresh, and forgets half a move. */
  reset(): void {
    if (this.#isConnected) {
      this.view.reset();
      this.grid.reset();
    }
    this.entry.become();
  }

  render(route?: readonly Cell[]): void {
    this.#pointer.revise();
    if (!this.#isConnected) return;
    this.view.render(this.entry, route);
    this.grid.describe();
  }

  /** Shows that the pieces have changed. Only a premove, made or in the making, outlives that. */
  changed(source?: string, journey?: Offer): void {
    const { entry, model } = this;
    const offer = this.#offer ?? journey;
    const isPremoving = entry.trail.length === 1 && model.pieces.get(entry.held!)?.side === model.settings.premoves;
    if (entry.held && !isPremoving) entry.state = { kind: 'idle' };
    this.source = source;
    this.#offer = undefined;
    this.view.mustCapture = [];
    this.render(offer?.rest);
    if (offer) this.announce(offer.speech);
  }

  setMoves(moves: readonly BoardMove[] | null): void {
    const { entry, model } = this;
    model.moves = moves;
    if (entry.state.kind === 'choosing' || (entry.held && moves && entry.routes.length === 0)) {
      const isPremoving = moves?.length === 0 && model.pieces.get(entry.trail[0]!)?.side === model.settings.premoves;
      if (!isPremoving || entry.trail.length > 1) entry.state = { kind: 'idle' };
    }
    this.render();
    // Later, so that the premove's event is not raised in the middle of the host's own update.
    if (entry.state.kind === 'premoved') queueMicrotask(() => entry.playPremove());
  }

  /** Moves a piece. With `passesTurn`, the other side is then to move. */
  play(journey: Journey, passesTurn: boolean): void {
    const { model } = this;
    const { route, captures, promotes } = journey;
    const [from, to] = [route[0]!, route.at(-1)!];
    const checker = model.requireChecker(from);
    if (to !== from && !captures.includes(to)) model.requireVacant(to);
    const speech = this.#describe(journey);
    for (const cell of [from, ...captures]) model.pieces.delete(cell);
    model.pieces.set(to, promotes ? Checker.of({ side: checker.side, isKing: true }) : checker);
    model.kingMoves = undefined;
    if (passesTurn) model.turn = opponent(checker.side);
    this.changed(undefined, { speech, rest: route });
  }

  offer(route: readonly Cell[], shownHops: number, move?: BoardMove): void {
    const { model, entry } = this;
    const { layout, moves } = model;
    const [fromCell, toCell] = [route[0]!, route.at(-1)!];
    const captures = move?.captures?.map((square) => model.cell(square)) ?? [];
    const journey = { route, captures, promotes: Boolean(move?.promotes) };
    const detail = { from: layout.squareAt(fromCell), to: layout.squareAt(toCell), fromCell, toCell, move };
    entry.state = { kind: 'idle' };
    this.#offer = { speech: this.#describe(journey), rest: route.slice(shownHops) };
    // A listener may set the position or the next moves itself, and then those stand.
    model.moves = moves && [...moves];
    const offered = model.moves;
    if (this.emit('move', detail as MoveDetail)) {
      if (model.moves === offered) model.moves &&= [];
      if (this.#offer) this.play(journey, Boolean(move));
    } else if (model.moves === offered) model.moves = moves;
    this.#offer = undefined;
    this.render();
  }

  emit<Type extends keyof BoardEvents>(type: Type, detail: unknown): boolean {
    return this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
  }

  announce(text: string): void {
    this.grid.announce(text);
  }

  isLocked(): boolean {
    return this.#element.hasAttribute('readonly');
  }

  isOneClick(): boolean {
    return this.#element.hasAttribute('one-click');
  }

  #describe({ route, captures, promotes }: Journey): string {
    const { model } = this;
    const [from, to, ...taken] = [route[0]!, route.at(-1)!, ...captures].map((cell) => model.nameOf(cell));
    const piece = model.pieceName(model.requireChecker(route[0]!));
    return model.words.moved({ piece, from: from!, to: to!, captures: taken, promotes });
  }
}
