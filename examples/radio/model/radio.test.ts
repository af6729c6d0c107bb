import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Radio } from './radio.ts';
import { STEP_MS } from './seeker.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function radioWith(...frequencies) {
  const radio = new Radio(new Map(frequencies.map((frequency) => [frequency, `Station ${frequency}`])));
  const shown = [];
  radio.dial.watch(({ frequency }) => shown.push(frequency));
  return { ...radio, shown };
}

test('the volume stays within its range, and muting keeps the level', () => {
  const { volume } = radioWith();
  volume.turn(99);
  volume.toggleMute();
  expect(volume.state).toEqual({ level: 10, isMuted: true });
  volume.toggleMute();
  expect(volume.state).toEqual({ level: 10, isMuted: false });
  volume.toggleMute();
  volume.turn(-99);
  expect(volume.state).toEqual({ level: 0, isMuted: false });
});

test('a seek returns at once, then shows each 0.1 MHz up to the next station', () => {
  const { seeker, dial, shown } = radioWith(900, 903, 905);
  seeker.seek('next');
  expect([shown, seeker.state]).toEqual([[900], 'next']);
  vi.runAllTimers();
  expect([shown, seeker.state, dial.state.station]).toEqual([[900, 901, 902, 903], 'idle', 'Station 903']);
});

test('a seek wraps round the band, both ways', () => {
  const { seeker, shown } = radioWith(1079, 876);
  seeker.seek('next');
  vi.runAllTimers();
  seeker.seek('previous');
  vi.runAllTimers();
  expect(shown).toEqual([1079, 1080, 875, 876, 875, 1080, 1079]);
});

test('a new seek takes the place of the one under way', () => {
  const { seeker, shown } = radioWith(900, 910);
  seeker.seek('next');
  seeker.seek('next');
  vi.advanceTimersByTime(2 * STEP_MS);
  seeker.seek('previous');
  expect(vi.getTimerCount()).toBe(1);
  vi.runAllTimers();
  expect(shown).toEqual([900, 901, 902, 901, 900]);
});

test('a seek on a silent band gives up after one lap', () => {
  const { seeker, shown } = radioWith();
  seeker.seek('next');
  vi.runAllTimers();
  expect([shown.length, shown.at(-1)]).toEqual([207, 875]);
});

test('a saved frequency is loaded, which ends a seek; an empty slot does nothing', () => {
  const { seeker, dial, memory, shown } = radioWith(900, 950);
  dial.tune(920);
  memory.save(2);
  memory.load(0);
  dial.tune(900);
  seeker.seek('next');
  vi.advanceTimersByTime(STEP_MS);
  memory.load(2);
  vi.runAllTimers();
  expect([shown, seeker.state]).toEqual([[900, 920, 900, 901, 920], 'idle']);
});

test('the dial refuses a frequency off the band', () => {
  expect(() => radioWith().dial.tune(98.1)).toThrow('from 875 to 1080, not 98.1');
});

test('a watcher hears only its own part', () => {
  const { volume, memory, shown } = radioWith(900);
  volume.turn(1);
  memory.save(0);
  expect(shown).toEqual([900]);
});
