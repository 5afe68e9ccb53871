import { t } from '../../../../common/language/words';
import type { Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { ticksIn } from '../../../base/time';
import { drawKeyColumn, type KeyHint } from '../../../ui/key-legend';
import type { Moment } from './effects';

const SHOWN_TICKS = ticksIn(8000);

/** The keys are shown as a run begins, until there is a score to show in their place. */
export function showsKeys({ state, isPlaying }: Moment): boolean {
  return isPlaying && state.ticks < SHOWN_TICKS && state.effects.award === null;
}

export function drawKeys(screen: Screen, room: Rect, { state }: Moment): void {
  const hints: KeyHint[] = screen.isMono
    ? [
        ['up', t('bricks, short|Turn')],
        ['5', t('bricks, short|Drop')],
      ]
    : [
        ['up', t('bricks|Turn')],
        [screen.keyNames.fire, t('bricks|Drop')],
      ];
  if (state.mode !== 'classic') hints.push(['#', t('bricks|Hold')]);
  drawKeyColumn(screen, room, hints);
}
