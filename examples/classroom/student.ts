import type { Lesson, Teacher } from './teacher.ts';
import type { Topic } from './topics.ts';

/** Listens to a teacher, but only on one topic. */
export class Student {
  readonly name: string;
  readonly favourite: Topic;
  #heard: Lesson | null = null;

  constructor(name: string, favourite: Topic) {
    this.name = name;
    this.favourite = favourite;
  }

  /** Sits in the teacher's next class. To leave is to stop listening. */
  attend(teacher: Teacher): void {
    const leave = () => {
      for (const stop of listening) stop();
    };
    const listening = [
      teacher.on('topic', (topic) => {
        if (topic !== this.favourite) leave();
      }),
      teacher.on('lesson', (lesson) => {
        this.#heard = lesson;
      }),
      teacher.on('dismissed', leave),
    ];
  }

  /** Whether the student has sat through a lesson. */
  get hasListened(): boolean {
    return this.#heard !== null;
  }

  /** What the student remembers in the quiz. */
  answer(): string {
    if (!this.#heard) return 'nothing (left early)';
    const { principle, voice } = this.#heard;
    return `"${principle}"; tone: ${voice.tone}; manner: ${voice.manners.join(' and ') || 'plain'}`;
  }
}
