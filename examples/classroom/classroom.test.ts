import { seededRandom } from 'crownhead';
import { expect, test } from 'vitest';
import { runExample } from '../support/run.ts';
import { enrol, schoolDay } from './school-day.ts';
import { Student } from './student.ts';
import { Teacher } from './teacher.ts';
import { PRINCIPLES } from './topics.ts';
import { funny, TONES, weird } from './voice.ts';

const never = () => 0.99;
const always = () => 0;

/** Gives a class on events to some who like that, and one who does not. */
function giveClass(teacher, keen) {
  const students = Array.from({ length: keen }, () => new Student('keen', 'events'));
  const bored = new Student('bored', 'states');
  for (const student of [bored, ...students]) student.attend(teacher);
  return { ...teacher.teach('events'), students, bored };
}

test('students with random favourites are split into classrooms', () => {
  const classrooms = [...enrol(seededRandom(1)).values()];
  expect(classrooms.map((students) => students.length)).toEqual([6, 6, 6, 6]);
  expect(new Set(classrooms.flat().map((student) => student.name)).size).toBe(24);
  expect(new Set(classrooms.flat().map((student) => student.favourite))).toEqual(new Set(Object.keys(PRINCIPLES)));
});

test('a student leaves when the topic is not theirs, and nobody hears the next class', () => {
  const teacher = new Teacher(never);
  const { students, bored } = giveClass(teacher, 3);
  expect(teacher.listenerCount()).toBe(0);
  teacher.teach('states');
  expect(bored.answer()).toBe('nothing (left early)');
  expect(students[0].answer()).toContain(PRINCIPLES.events);
});

test.each([
  [0, 'bad', 'curt'],
  [1, 'bad', 'curt'],
  [2, 'fair', 'calm'],
  [3, 'good', 'cheerful'],
])('when %i stay, the mood is %s and the tone %s', (keen, mood, tone) => {
  expect(giveClass(new Teacher(never), keen)).toMatchObject({ mood, voice: { tone, manners: [] } });
});

test('after two classes a teacher is tired, unless in a bad mood', () => {
  const teacher = new Teacher(never);
  const classes = [3, 2, 3, 1, 2].map((keen) => giveClass(teacher, keen));
  expect(classes.map(({ mood }) => mood)).toEqual(['good', 'fair', 'tired', 'bad', 'tired']);
  expect(classes[2].voice.tone).toBe('sleepy');
});

test('manners wrap a tone, and each other', () => {
  expect(funny(TONES.fair).say('Hello')).toBe('Stop me if you have heard this one: Hello.');
  expect(weird(funny(TONES.fair)).say('Hello')).toBe(
    '(from under the desk) Stop me if you have heard this one: Hello.',
  );
});

test('the quiz shows principle, tone and manner', () => {
  const answer = (random) => giveClass(new Teacher(random), 2).students[0].answer();
  expect(answer(always)).toBe(`"${PRINCIPLES.events}"; tone: calm; manner: funny and weird`);
  expect(answer(never)).toBe(`"${PRINCIPLES.events}"; tone: calm; manner: plain`);
});

test('the program tells the story of its seed', () => {
  expect(runExample('classroom', '7').stdout).toBe(`${[...schoolDay(7)].join('\n')}\n`);
  expect([...schoolDay(7)]).not.toEqual([...schoolDay(8)]);
});

test('the program refuses a seed that is not a whole number', () => {
  expect(runExample('classroom', 'soon')).toMatchObject({ status: 2, stderr: expect.stringContaining('whole number') });
});
