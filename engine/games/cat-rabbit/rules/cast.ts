// Who the two animals are, and the moods that they can be in.
export const ANIMALS = ['cat', 'rabbit'] as const;

export type Animal = (typeof ANIMALS)[number];
export type Mood = 'waiting' | 'thinking' | 'smug' | 'worried' | 'delighted' | 'glum';
/** The moods that an animal can be in while it is to move. */
export type MoverMood = Extract<Mood, 'thinking' | 'smug' | 'worried'>;
