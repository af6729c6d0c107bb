import { Emitter } from 'crownhead';
import { PRINCIPLES, type Topic } from './topics.ts';
import { funny, type Mood, TONES, type Voice, weird } from './voice.ts';

const CLASSES_BEFORE_TIRING = 2;
const CHANCE_OF_MANNER = 0.4;

/** What was taught, and how. */
export interface Lesson {
  readonly principle: string;
  readonly voice: Voice;
}

interface TeacherEvents {
  topic: Topic;
  lesson: Lesson;
  dismissed: undefined;
}

/** Knows no student by name: a class is whoever is listening. */
export class Teacher extends Emitter<TeacherEvents> {
  readonly #random: () => number;
  #classesGiven = 0;

  constructor(random: () => number) {
    super();
    this.#random = random;
  }

  /** Names the topic, teaches those who stay, and sends them home. */
  teach(topic: Topic): Lesson & { readonly mood: Mood } {
    this.emit('topic', topic);
    const mood = this.#moodFor(this.listenerCount('lesson'));
    const lesson = { principle: PRINCIPLES[topic], voice: this.#voiceFor(mood) };
    this.emit('lesson', lesson);
    this.emit('dismissed');
    this.#classesGiven++;
    return { ...lesson, mood };
  }

  #moodFor(listeners: number): Mood {
    if (listeners < 2) return 'bad';
    if (this.#classesGiven >= CLASSES_BEFORE_TIRING) return 'tired';
    return listeners === 2 ? 'fair' : 'good';
  }

  #voiceFor(mood: Mood): Voice {
    const manners = [funny, weird].filter(() => this.#random() < CHANCE_OF_MANNER);
    return manners.reduce((voice, wrap) => wrap(voice), TONES[mood]);
  }
}
