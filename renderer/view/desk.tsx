import { useEffect } from 'react';
import type { Handset } from '../../common/skin';
import type { Session } from '../session';
import {
  belowToolbar,
  isWorthLeaning,
  layOut,
  layOutLeaning,
  ON_DESK,
  type Viewport,
} from './layout';
import { LeanBack } from './lean-back';
import { Phone } from './phone';
import { Toolbar } from './toolbar/toolbar';
import { useObservable } from './use-observable';

export interface ViewProps {
  session: Session;
  handset: Handset;
  viewport: Viewport;
}

export function backdropOf({ backdrop: { centre, edge } }: Handset): string {
  return `radial-gradient(farthest-corner at 42% 30%, ${centre}, ${edge})`;
}

/** The phone on its backdrop, fitted to the window, or seen from close to its LCD. */
export function Desk({ session, handset, viewport }: ViewProps) {
  const { lean, overlays, settings } = session;
  const leaning = useObservable(lean);
  const showsKeys = useObservable(overlays.showsKeys);
  const far = layOut(handset, viewport, belowToolbar(ON_DESK, viewport));
  const near = layOutLeaning(handset, viewport);
  const isWanted = leaning === 'wanted' && isWorthLeaning(far, near, viewport);
  const isClose = !showsKeys && (isWanted || leaning === 'asked');
  useEffect(() => lean.noteShown(isClose), [lean, isClose]);
  return (
    <div
      className="view"
      data-view="desk"
      data-leaning={isClose || undefined}
      style={{ background: backdropOf(handset) }}
    >
      <Toolbar session={session} handset={handset} viewport={viewport} />
      <Phone session={session} handset={handset} layout={isClose ? near : far} isClose={isClose} />
      {isClose && <LeanBack settings={settings} onClick={() => lean.toggle()} />}
    </div>
  );
}
