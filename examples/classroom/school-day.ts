import { seededRandom } from 'crownhead';
import { Student } from './student.ts';
import { Teacher } from './teacher.ts';
import { randomTopic } from './topics.ts';

const ROOMS = ['A', 'B', 'C', 'D'];
const SEATS = 6;

/** Fills each classroom with students, named after their seats, who have a random favourite topic. */
export function enrol(random: () => number): Map<string, Student[]> {
  const seat = (room: string) =>
    Array.from({ length: SEATS }, (_, index) => new Student(`${room}${index + 1}`, randomTopic(random)));
  return new Map(ROOMS.map((room) => [room, seat(room)]));
}

/** The story of one day, line by line. The same seed tells the same story. */
export function* schoolDay(seed: number): Generator<string> {
  const random = seededRandom(seed);
  const classrooms = enrol(random);
  const teacher = new Teacher(random);
  const topic = randomTopic(random);
  yield `Today's topic is ${topic}.`;

  for (const [room, students] of classrooms) {
    for (const student of students) student.attend(teacher);
    const { mood, voice, principle } = teacher.teach(topic);
    const stayed = students.filter((student) => student.hasListened).length;
    yield '';
    yield `Classroom ${room}: ${stayed} of ${students.length} stayed. The teacher's mood is ${mood}.`;
    yield `  ${voice.say(principle)}`;
  }

  yield '';
  yield 'Quiz: what do you remember?';
  for (const student of [...classrooms.values()].flat()) {
    yield `  ${student.name}, who likes ${student.favourite}: ${student.answer()}`;
  }
}
