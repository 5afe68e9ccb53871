// What each animal is called, what it says, and what is said of it.
import { phrase, type Phrase } from '../../../../common/language/words';
import type { Animal, MoverMood } from '../rules/cast';

type ByAnimal = Record<Animal, Phrase>;

export const NAMES: ByAnimal = { cat: phrase('Cat'), rabbit: phrase('Rabbit') };
export const WINS: ByAnimal = { cat: phrase('Cat won'), rabbit: phrase('Rabbit won') };
export const SHORT_WINS: ByAnimal = {
  cat: phrase('short|Cat won'),
  rabbit: phrase('short|Rabbit won'),
};
export const CALLS: ByAnimal = { cat: phrase('Go, Cat!'), rabbit: phrase('Go, Rabbit!') };

/** Short enough for mono's panel. The number of pieces down picks one. */
export const REMARKS: Record<Animal, Record<MoverMood, readonly Phrase[]>> = {
  cat: {
    thinking: [phrase('cat|Mrrrp?'), phrase('cat|Patience...'), phrase('cat|Let me see')],
    smug: [phrase('cat|Purrrr...'), phrase('cat|How kind'), phrase('cat|Too easy')],
    worried: [phrase('cat|Hsss!'), phrase('cat|How rude!'), phrase('cat|My fur!')],
  },
  rabbit: {
    thinking: [
      phrase('rabbit|Sniff sniff'),
      phrase('rabbit|Now then...'),
      phrase('rabbit|Hop to it...'),
    ],
    smug: [phrase('rabbit|Heh heh!'), phrase('rabbit|Gotcha!'), phrase('rabbit|Ooh, lunch')],
    worried: [phrase('rabbit|Eek!'), phrase('rabbit|Uh-oh!'), phrase('rabbit|Turnips!')],
  },
};
