import { hashOf, suiteHashOf } from '../../common/library/entry';
import type { NewGame } from '../../common/library/game-library';
import { USUAL_OPTIONS } from '../../common/library/game-options';

/** A game for a library to hold. Unless it is given a real JAR, it cannot be played. */
export function newGame(
  title: string,
  version = '1.0',
  jar: Uint8Array = new TextEncoder().encode(`${title} ${version}`),
): NewGame {
  const vendor = 'Candybar';
  const facts = {
    id: hashOf(jar),
    suite: suiteHashOf(vendor, title),
    title,
    vendor,
    version,
    fileName: `${title}.jar`,
    jarBytes: jar.length,
    icon: null,
    guessed: USUAL_OPTIONS,
  };
  return { facts, jar, jad: null };
}
