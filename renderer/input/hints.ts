import { isDirectionKey, type Control } from '../../common/keys';

/** The things that a first launch teaches. These names are stored in `settings.usedHints`. */
export type HintId = 'arrows' | 'fire' | 'softLeft' | 'softRight' | 'swap';

/** The hint that a player no longer needs once they have worked this key from the keyboard. */
export function hintFor(key: Control): HintId | undefined {
  if (isDirectionKey(key)) return 'arrows';
  return key === 'fire' || key === 'softLeft' || key === 'softRight' ? key : undefined;
}
