import { isDirectionKey, type Control } from '../../common/keys';

/** The things that a first launch teaches. These names are stored in `settings.usedHints`. */
export type HintId = 'arrows' | 'fire' | 'softLeft' | 'softRight' | 'swap';

/** Those, and the one that shows once the view has leaned in. */
export type LessonId = HintId | 'lean';

/** The hint that a player no longer needs once they have worked this key from the keyboard. */
export function hintFor(key: Control): HintId | undefined {
  if (isDirectionKey(key)) return 'arrows';
  return key === 'fire' || key === 'softLeft' || key === 'softRight' ? key : undefined;
}
