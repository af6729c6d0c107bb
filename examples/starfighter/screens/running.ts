import type { GameAction, Key } from '../../stage/keys.ts';
import { type Point, Screen } from '../../stage/screen.ts';
import { type Box, COLORS, contains, paintButton, write } from '../../stage/widgets.ts';
import type { Mission } from '../model/mission.ts';
import { clamp, type Vector } from '../model/space.ts';
import { armoury } from '../painters/text.ts';
import { Closing } from './closing.ts';
import { Paused } from './paused.ts';
import { onField, paintScene } from './scene.ts';

const PAUSE_BUTTON: Box = { x: 8, y: 8, width: 80, height: 44 };
/** The ship keeps this far above the pointer, so that a finger does not hide it. */
const FINGER_ROOM = 60;

/** The only screen on which time passes. */
export class Running extends Screen {
  readonly #mission: Mission;
  readonly #opening: Screen;
  readonly #held = new Set<GameAction>();
  #pointer: Vector | null = null;

  constructor(mission: Mission, opening: Screen) {
    super();
    this.#mission = mission;
    this.#opening = opening;
  }

  override describe(): string {
    const { player, score } = this.#mission.world;
    return `Running. Ship ${player.state}. Score ${score}.`;
  }

  override hidden(): void {
    this.#mission.world.player.isFiring = false;
    this.#held.clear();
    this.#pointer = null;
  }

  override animate(seconds: number): boolean {
    const { player } = this.#mission.world;
    player.stick = this.#stick(player.position);
    this.#mission.advance(seconds);
    // A press pulls the trigger, and only a frame lets it go, so that the briefest tap still fires.
    player.isFiring = this.#held.has('fire') || this.#pointer !== null;
    if (this.#mission.isOver) this.stage.show(this.#closing());
    return true;
  }

  override paint(context: CanvasRenderingContext2D): void {
    const { world } = this.#mission;
    const { width, height } = this.size;
    const gauges = [`hull ${Math.ceil(world.player.hull)}`, ...armoury(world.player)].join('  ·  ');
    paintScene(context, this.size, world);
    paintButton(context, 'Pause', PAUSE_BUTTON);
    write(context, String(world.score), { x: 0, y: 18, width, height: 24 });
    write(context, gauges, { x: 0, y: height - 28, width, height: 15 }, COLORS.accent);
  }

  // No event here asks for a repaint, as `animate` keeps the frames coming.

  override keyPressed({ name, action }: Key): boolean {
    const { player } = this.#mission.world;
    this.#held.add(action);
    if (action === 'fire') player.isFiring = true;
    if (name === 'r') for (const cannon of player.weapon.cannons) player.reload(cannon);
    if (action === 'back') this.#pause();
    return false;
  }

  override keyReleased({ action }: Key): boolean {
    this.#held.delete(action);
    return false;
  }

  override pointerPressed(point: Point): boolean {
    if (!contains(PAUSE_BUTTON, point)) return this.pointerDragged(point);
    this.#pause();
    return false;
  }

  override pointerDragged(point: Point): boolean {
    this.#pointer = onField(point, this.size);
    this.#mission.world.player.isFiring = true;
    return false;
  }

  override pointerReleased(): boolean {
    this.#pointer = null;
    return false;
  }

  #stick(ship: Vector): Vector {
    const key = (action: GameAction) => Number(this.#held.has(action));
    if (!this.#pointer) return { x: key('right') - key('left'), y: key('down') - key('up') };
    const push = (gap: number) => clamp(gap / 25, -1, 1);
    return { x: push(this.#pointer.x - ship.x), y: push(this.#pointer.y - FINGER_ROOM - ship.y) };
  }

  #pause(): void {
    this.stage.show(new Paused(this.#mission.world, this, this.#closing()));
  }

  #closing(): Screen {
    return new Closing(this.#mission.world, this.#opening);
  }
}
