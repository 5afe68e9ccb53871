import { labelOfSize } from '../../../common/library/game-options';
import type { Size } from '../../../engine/base/geometry';
import { DEFAULT_OPTIONS } from '../../../engine/java/options';
import { percentile, type Row } from '../measure';
import { phoneWithOurs, timeFrames, USUAL_SCREEN } from './phone';

/** In the order of Busy.java. MIDP has no alpha for the last two. */
const WITH_ALPHA = ['`drawImage`', '`drawRegion`', '`drawRGB`', '`TiledLayer`'];
const SCENES = [...WITH_ALPHA, 'Fills', 'Text'];
const SCREENS = [
  { width: 128, height: 128 },
  { width: 360, height: 640 },
];
const FRAMES = { warming: 150, timed: 600 };

function p99Of(place: number, screen: Size, hasAlpha: boolean): number {
  const simulator = phoneWithOurs('Busy', screen);
  simulator.tap(...Array<'right'>(place).fill('right'));
  if (hasAlpha) simulator.tap('up');
  const before = simulator.machine.frameCount;
  const times = timeFrames(simulator, FRAMES.warming + FRAMES.timed, 1000 / DEFAULT_OPTIONS.fps);
  const keysTaken = simulator.report().output.length;
  if (keysTaken !== place + Number(hasAlpha)) throw new Error(`Scene ${place} was not reached.`);
  if (simulator.machine.frameCount - before < times.length - 2)
    throw new Error(`Scene ${place} was not painted in every frame.`);
  return percentile(times.slice(FRAMES.warming), 99);
}

function rowsOf(scene: string, screen: Size): Row[] {
  return [false, ...(WITH_ALPHA.includes(scene) ? [true] : [])].map((hasAlpha) => {
    const column = `${labelOfSize(screen)}${hasAlpha ? ', alpha' : ''}`;
    const result = p99Of(SCENES.indexOf(scene), screen, hasAlpha);
    return { name: `${scene}: ${column}`, cell: { scene, column }, result, unit: 'ms' };
  });
}

export function drawingRows(): Row[] {
  const busy = p99Of(SCENES.length, USUAL_SCREEN, false);
  return [
    { name: 'A busy 240×320 frame, p99', result: busy, unit: 'ms', target: 2 },
    ...SCENES.flatMap((scene) => SCREENS.flatMap((screen) => rowsOf(scene, screen))),
  ];
}
