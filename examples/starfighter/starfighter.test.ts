import { expect, test } from 'vitest';
import { Mission } from './model/mission.ts';
import { PlayerShip } from './model/player-ship.ts';
import { scan } from './model/radar.ts';
import { BASIC_SHIELD, withLayer } from './model/shields.ts';
import { distance, FIELD, STILL } from './model/space.ts';
import { BASIC_WEAPON, Cannon } from './model/weapons.ts';
import { World } from './model/world.ts';
import { printWorld } from './painters/text.ts';

function run(subject, seconds) {
  for (let frame = 0; frame < seconds * 50; frame++) subject.advance(0.02);
}

function rock(x, y, velocity = STILL) {
  return { motion: velocity === STILL ? 'still' : 'drifting', position: { x, y }, velocity, radius: 20, strength: 24 };
}

function shotsOf(ship) {
  const shots = [];
  ship.on('fired', (shot) => shots.push(shot));
  return shots;
}

test('the ship moves within the field, leans as it turns and shows its jet', () => {
  const world = new World();
  const { player } = world;
  player.stick = { x: -1, y: 0 };
  run(world, 2);
  expect([player.position.x, Math.round(player.lean), player.isJetOn]).toEqual([player.radius, -1, true]);
  player.stick = STILL;
  run(world, 1);
  expect([Math.abs(player.lean) < 0.01, player.isJetOn]).toEqual([true, false]);
});

test('the ship is full, damaged or upgraded, and flies and fires accordingly', () => {
  const player = new PlayerShip();
  const shots = shotsOf(player);
  Object.assign(player, { weapon: BASIC_WEAPON, isFiring: true, stick: { x: 0, y: -0.2 } });
  const trial = () => {
    const from = player.position;
    run({ advance: (seconds) => player.fly(seconds) }, 2);
    return { state: player.state, flown: distance(from, player.position), fired: shots.splice(0).length };
  };
  player.hit('impact', 70);
  const damaged = trial();
  player.collect('upgrade');
  const full = trial();
  player.collect('upgrade');
  const upgraded = trial();
  expect([damaged.state, full.state, upgraded.state]).toEqual(['damaged', 'full', 'upgraded']);
  for (const measure of ['flown', 'fired']) {
    expect(damaged[measure]).toBeLessThan(full[measure]);
    expect(full[measure]).toBeLessThan(upgraded[measure]);
  }
});

test('a whole enemy closes in and attacks, and a damaged one flees', () => {
  const world = new World();
  const enemy = world.addEnemy({ x: 60, y: 0 });
  const shots = shotsOf(enemy);
  run(world, 5);
  expect(world.player.hull).toBeLessThan(100);
  enemy.hit('impact', 30);
  shots.length = 0;
  run(world, 5);
  expect([enemy.state, shots, world.enemies, world.score]).toEqual(['damaged', [], [], 0]);
});

test('ships follow each other by events, and a lock ends with its ship', () => {
  const world = new World();
  const { player } = world;
  const enemy = world.addEnemy({ x: 60, y: 0 });
  player.stick = { x: 1, y: 0 };
  run(world, 1);
  expect([player.target, enemy.target]).toEqual([enemy.position, player.position]);
  player.emit('moved', { x: 1, y: 2 });
  expect(enemy.target).toEqual({ x: 1, y: 2 });
  enemy.hit('impact', 999);
  run(world, 0.1);
  expect([player.target, player.listenerCount('moved'), world.score]).toEqual([null, 0, 100]);
});

test('the radar finds nearby asteroids, and allows for their drift', () => {
  const ship = { position: { x: 0, y: 0 }, radius: 18, facing: -1 };
  const [behind, ahead, leaving, coming] = [
    rock(0, 50),
    rock(0, -100),
    rock(0, -120, { x: 100, y: 0 }),
    rock(-40, -150, { x: 100, y: 0 }),
  ];
  expect(scan(ship, [rock(0, -400), coming, leaving, ahead, behind])).toEqual([
    { asteroid: behind, advice: 'avoid' },
    { asteroid: ahead, advice: 'shoot' },
    { asteroid: leaving, advice: 'avoid' },
    { asteroid: coming, advice: 'shoot' },
  ]);
});

test('an enemy shoots an asteroid that is ahead, and keeps clear of one that is beside it', () => {
  const world = new World();
  const enemy = world.addEnemy({ x: 60, y: 280 });
  const [ahead, beside] = [rock(60, 400), rock(150, 280)];
  world.asteroids.push(ahead, beside);
  run(world, 1);
  expect([ahead.strength, beside.strength, enemy.hull]).toEqual([12, 24, 44]);
});

test('a crash hurts, and a crate is collected', () => {
  const world = new World();
  const { position } = world.player;
  world.asteroids.push(rock(position.x, position.y - 60, { x: 0, y: 100 }));
  world.crates.push({ cargo: 'heat', position, velocity: STILL, radius: 16 });
  run(world, 1);
  expect(world).toMatchObject({
    asteroids: [],
    crates: [],
    player: { hull: 76, shield: { layers: ['basic', 'heat'] } },
  });
});

test('cannons stack, each with its own ammunition, and are reloaded or removed one by one', () => {
  const torpedo = new Cannon('torpedo', BASIC_WEAPON);
  const rail = new Cannon('rail', torpedo);
  const volleys = Array.from({ length: 7 }, () => rail.fire());
  expect(volleys[5]).toEqual(['bolt', 'torpedo', 'rail']);
  expect(volleys[6]).toEqual(['bolt', 'rail']);
  torpedo.reload();
  expect([torpedo.ammunition, rail.ammunition]).toEqual([6, 13]);
  expect(rail.without(torpedo).fire()).toEqual(['bolt', 'rail']);
  expect(rail.without(rail)).toBe(BASIC_WEAPON);
});

test('a torpedo leaves towards the ship that is locked on to', () => {
  const world = new World();
  const shots = shotsOf(world.player);
  world.addEnemy({ x: FIELD.width, y: 300 });
  world.player.collect('torpedo');
  world.player.isFiring = true;
  run(world, 0.02);
  expect(shots.map(({ kind, velocity }) => `${kind} ${Math.sign(velocity.x)}`)).toEqual([
    'bolt 0',
    'rail 0',
    'torpedo 1',
  ]);
});

test('shields stack, each against its own harm', () => {
  const through = (shield) => ['heat', 'blast', 'impact'].map((harm) => shield.soften(harm, 100));
  expect(through(BASIC_SHIELD)).toEqual([80, 80, 80]);
  expect(through(withLayer(BASIC_SHIELD, 'heat'))).toEqual([40, 80, 80]);
  expect(through(withLayer(withLayer(BASIC_SHIELD, 'heat'), 'blast'))).toEqual([40, 40, 80]);
});

test('the text painter prints each entity', () => {
  const world = new World();
  world.addEnemy({ x: 10, y: 20 });
  world.asteroids.push(rock(30, 40));
  expect(printWorld(world)).toMatch(
    /^Player \(240, 610\) full\n.*basic \+ rail 20\n.*Enemy \(10, 20\) full\n {2}lock: \(240, 610\)\nAsteroid \(30, 40\) still$/s,
  );
});

test('a mission repeats by its seed, and an idle pilot loses it', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => new Mission(seed));
  for (const mission of [first, again, other]) run(mission, 40);
  expect(printWorld(first.world)).toBe(printWorld(again.world));
  expect(printWorld(first.world)).not.toBe(printWorld(other.world));
  expect(first.isOver).toBe(true);
});
