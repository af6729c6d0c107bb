import { expect, test } from 'vitest';
import { Emitter } from './emitter.ts';

test('on, once and off', () => {
  const emitter = new Emitter();
  const heard = [];
  const off = emitter.on('a', (value) => heard.push(`on ${value}`));
  emitter.once('a', (value) => heard.push(`once ${value}`));
  emitter.emit('a', 1);
  emitter.emit('a', 2);
  off();
  emitter.emit('a', 3);
  expect([heard, emitter.listenerCount()]).toEqual([['on 1', 'once 1', 'on 2'], 0]);
});

test('off stops a listener that was given to once', () => {
  const emitter = new Emitter();
  const heard = [];
  const listener = (value) => heard.push(value);
  emitter.once('a', listener);
  emitter.off('a', listener);
  emitter.emit('a', 1);
  expect([heard, emitter.listenerCount()]).toEqual([[], 0]);
});

test('once does not cut short a listener that is already on', () => {
  const emitter = new Emitter();
  const heard = [];
  const listener = (value) => heard.push(value);
  emitter.on('a', listener);
  emitter.once('a', listener);
  for (const value of [1, 2]) emitter.emit('a', value);
  expect(heard).toEqual([1, 2]);
});

test('an event emitted by a listener waits its turn', () => {
  const emitter = new Emitter();
  const heard = [];
  emitter.on('a', (value) => value === 1 && emitter.emit('a', 2));
  emitter.on('a', (value) => heard.push(value));
  emitter.emit('a', 1);
  expect(heard).toEqual([1, 2]);
});

test('a listener that throws does not silence the rest, and one that was removed is not called', () => {
  const emitter = new Emitter();
  const heard = [];
  emitter.on('a', () => {
    off();
    throw new Error('broken');
  });
  const off = emitter.on('a', () => heard.push('removed'));
  emitter.on('a', () => heard.push('last'));
  expect(() => emitter.emit('a')).toThrow('broken');
  expect(heard).toEqual(['last']);
});
