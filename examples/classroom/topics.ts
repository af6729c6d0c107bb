/** Each topic, and the principle that a class on it teaches. */
export const PRINCIPLES = {
  events: 'A view never talks to another view',
  states: 'A state is a value, not a bundle of flags',
  wrappers: 'Wrap a thing to add to what it does',
} as const;

export type Topic = keyof typeof PRINCIPLES;

/** Any topic, each as likely as the others. */
export function randomTopic(random: () => number): Topic {
  const topics = Object.keys(PRINCIPLES) as Topic[];
  return topics[Math.floor(random() * topics.length)]!;
}
