// A title's length depends on the language, so its size is chosen by the room that there is.
import { paintLogo } from './logo';
import type { SizeClass } from './screen';
import { cached, type Sprite } from './sprite';

type Lettering = readonly [size: SizeClass, isHuge: boolean];
type Colours = Omit<Parameters<typeof paintLogo>[2], 'isHuge'>;

const SMALL: Lettering[] = [
  ['small', true],
  ['medium', false],
  ['small', false],
];
const MEDIUM: Lettering[] = [['medium', true], ...SMALL];

/** From the largest down. */
const LETTERINGS: Record<SizeClass, readonly Lettering[]> = {
  mono: [
    ['mono', true],
    ['mono', false],
  ],
  small: SMALL,
  medium: MEDIUM,
  large: [['large', true], ...MEDIUM],
};

/** Gives a title in huge letters, or else the largest that fit the width. Each is painted once. */
export function fittedLogo(
  colours: Colours,
): (text: string, size: SizeClass, width: number) => Sprite {
  const logosOf = cached((text: string) =>
    cached(([size, isHuge]: Lettering) => paintLogo(text, size, { ...colours, isHuge })),
  );
  return (text, size, width) => {
    const logoIn = logosOf(text);
    const fitting = LETTERINGS[size].reduce((larger, smaller) =>
      logoIn(larger).width <= width ? larger : smaller,
    );
    return logoIn(fitting);
  };
}
