// Who the two animals are, and what they say.
export const ANIMALS = ['cat', 'rabbit'] as const;

export type Animal = (typeof ANIMALS)[number];
export type Mood = 'waiting' | 'thinking' | 'smug' | 'worried' | 'delighted' | 'glum';
/** The moods that an animal can be in while it is to move. */
export type MoverMood = Extract<Mood, 'thinking' | 'smug' | 'worried'>;

interface Character {
  name: string;
  /** Short enough for mono's panel. The number of pieces down picks one. */
  remarks: Record<MoverMood, readonly string[]>;
}

export const CAST: Record<Animal, Character> = {
  cat: {
    name: 'Cat',
    remarks: {
      thinking: ['Mrrrp?', 'Patience...', 'Let me see'],
      smug: ['Purrrr...', 'How kind', 'Too easy'],
      worried: ['Hsss!', 'How rude!', 'My fur!'],
    },
  },
  rabbit: {
    name: 'Rabbit',
    remarks: {
      thinking: ['Sniff sniff', 'Now then...', 'Hop to it...'],
      smug: ['Heh heh!', 'Gotcha!', 'Ooh, lunch'],
      worried: ['Eek!', 'Uh-oh!', 'Turnips!'],
    },
  },
};
