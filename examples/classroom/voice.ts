/** How a teacher feels about a class. */
export type Mood = 'good' | 'fair' | 'bad' | 'tired';

/** A way of saying things. A manner wraps a voice and is a voice itself, so manners stack. */
export interface Voice {
  readonly tone: 'cheerful' | 'calm' | 'curt' | 'sleepy';
  readonly manners: readonly ('funny' | 'weird')[];
  say(words: string): string;
}

/** The tone that each mood picks. */
export const TONES: Readonly<Record<Mood, Voice>> = {
  good: { tone: 'cheerful', manners: [], say: (words) => `${words}! Isn't that lovely?` },
  fair: { tone: 'calm', manners: [], say: (words) => `${words}.` },
  bad: { tone: 'curt', manners: [], say: (words) => `${words.toUpperCase()}. WRITE IT DOWN.` },
  tired: { tone: 'sleepy', manners: [], say: (words) => `${words.toLowerCase()}... (yawns)` },
};

/** The same voice, with a joke. */
export function funny(voice: Voice): Voice {
  return {
    tone: voice.tone,
    manners: [...voice.manners, 'funny'],
    say: (words) => `Stop me if you have heard this one: ${voice.say(words)}`,
  };
}

/** The same voice, from an odd place. */
export function weird(voice: Voice): Voice {
  return {
    tone: voice.tone,
    manners: [...voice.manners, 'weird'],
    say: (words) => `(from under the desk) ${voice.say(words)}`,
  };
}
