import { useMemo } from 'react';
import type { Point } from '../../../common/geometry';
import type { Settings } from '../../../common/settings';
import type { Handset } from '../../../common/skin';
import type { Observable } from '../../observable';
import { boxStyle, centreOf, scaleBox } from '../box';
import { useInputNames } from '../input-names';
import { useObservable } from '../use-observable';
import { Keycaps } from './keycaps';
import { emOf, placeHints } from './placement';
import './hints.css';

/** A line from the middle of a hint to the key that it is about. */
function Leader({ from, to, scale }: { from: Point; to: Point; scale: number }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const style = {
    width: Math.hypot(across, down) * scale,
    rotate: `${Math.atan2(down, across)}rad`,
  };
  return <span className="hint-leader" style={style} />;
}

interface HintsProps {
  settings: Observable<Settings>;
  handset: Handset;
  scale: number;
}

/** Keycaps that show which keyboard keys work the phone, each until it has been used. */
export function Hints({ settings, handset, scale }: HintsProps) {
  const { usedHints } = useObservable(settings);
  const placements = useMemo(() => placeHints(handset), [handset]);
  const namesOf = useInputNames(settings);
  return (
    <div className="hints" style={{ fontSize: emOf(handset) * scale }} aria-hidden>
      {placements.map(({ id, box, pointsAt }) => (
        <div
          key={id}
          className="hint"
          data-hint={id}
          data-used={usedHints.includes(id) || undefined}
          style={boxStyle(scaleBox(box, scale))}
        >
          {pointsAt && <Leader from={centreOf(box)} to={pointsAt} scale={scale} />}
          <Keycaps id={id} namesOf={namesOf} />
        </div>
      ))}
    </div>
  );
}
