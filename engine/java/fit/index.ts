// The guess at a game's screen, keys and encoding.
import type { Size } from '../../base/geometry';
import type { JavaGame } from '../game';
import { areaOf } from '../midp/graphics/raster';
import type { MidletOptions } from '../options';
import { cluesInCode, keysOf, type CodeClues } from './code';
import { screenOfPictures } from './pictures';
import { handsetInName, screenInManifest, screenInName } from './screens';
import { tryOut, type Trial } from './trial';

/** For a game that will not run on the usual screen. */
const SMALLER_SCREENS: readonly Size[] = [
  { width: 176, height: 208 },
  { width: 128, height: 128 },
];

function encodingOf({ script }: CodeClues): string {
  if (script === null) return 'ISO-8859-1';
  return script === 'chinese' ? 'GBK' : 'windows-1251';
}

function screenByTrial(game: JavaGame, usual: Trial): Size | undefined {
  if (usual.screenMeant || (usual.isSound && usual.hasDrawn)) return usual.screenMeant;
  const pictured = screenOfPictures(game.suite);
  // Nothing has shown that a large picture is more than a backdrop that scrolls.
  if (usual.isSound)
    return pictured && areaOf(pictured) < areaOf(game.options.screen) ? pictured : undefined;
  const isSoundOn = (screen: Size) =>
    tryOut({ ...game, options: { ...game.options, screen } }).isSound;
  return [...(pictured ? [pictured] : []), ...SMALLER_SCREENS].find(isSoundOn);
}

/** What is `given` is not guessed. */
export function guessOptions(game: JavaGame, given: Partial<MidletOptions> = {}): MidletOptions {
  const names = game.fileNames;
  const clues = cluesInCode(game.suite);
  const handset = names.map(handsetInName).find(Boolean);
  const options = { ...game.options, keys: keysOf(clues, handset?.keys), ...given };
  const stated =
    given.screen ??
    names.map(screenInName).find(Boolean) ??
    screenInManifest(game.suite) ??
    handset?.screen;
  const known = { ...game, options: { ...options, screen: stated ?? options.screen } };
  if (stated && !clues.decodesText) return known.options;
  const trial = tryOut(known);
  const screen = stated ?? screenByTrial(known, trial) ?? options.screen;
  const encoding = trial.hasGarbledText ? encodingOf(clues) : options.encoding;
  return { ...options, screen, encoding, ...given };
}
