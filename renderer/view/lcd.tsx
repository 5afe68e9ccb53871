import { useLayoutEffect, useRef } from 'react';
import { chosenLight, type ScreenSpec } from '../../common/skin';
import type { Magnification } from '../../engine/protocol';
import { lcdPointerHandlers } from '../input/lcd-pointer';
import type { Session } from '../session';
import { boxStyle, type Box } from './box';
import { useObservable } from './use-observable';
import './lcd.css';

interface LcdProps {
  session: Session;
  screen: ScreenSpec;
  box: Box;
  magnification: Magnification;
}

/** What shows until the first frame arrives. A theme's background may be white, and would flash. */
function blankColourOf(screen: ScreenSpec, light: string): string {
  return screen.depth === 1 ? chosenLight(screen, light).backlight : screen.theme.bar;
}

/** The canvas that the engine draws on, under its lens. */
export function Lcd({ session, screen, box, magnification: { zoom, exact } }: LcdProps) {
  const { engine } = session;
  const { backlight, lcdGlare } = useObservable(session.settings);
  const restarts = useObservable(session.restarts);
  const recess = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    engine.send({ type: 'magnify', magnification: { zoom, exact } });
  }, [engine, restarts, zoom, exact]);

  // A canvas can be transferred only once, so React cannot own it. Each size gets a fresh one,
  // or the last screen's picture would show for a moment, stretched to the new shape.
  useLayoutEffect(() => {
    const canvas = document.createElement('canvas');
    recess.current?.append(canvas);
    engine.send({ type: 'canvas', canvas: canvas.transferControlToOffscreen() });
    return () => canvas.remove();
  }, [engine, restarts, screen.width, screen.height]);

  const style = {
    ...boxStyle(box),
    background: blankColourOf(screen, backlight),
    imageRendering: exact ? 'pixelated' : 'auto',
  } as const;
  return (
    <div
      ref={recess}
      className="lcd"
      data-glare={lcdGlare || undefined}
      style={style}
      {...lcdPointerHandlers((action) => session.point(action))}
      aria-hidden
    />
  );
}
