// Rewinding, seeking and a GIF, an hour into a run, and what history costs in memory.
import { requireHandset } from '../../common/handsets';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { maze } from '../../engine/games/maze';
import { submarine } from '../../engine/games/submarine';
import { FULL_HULL } from '../../engine/games/submarine/rules/state';
import { steer } from '../../engine/games/submarine/testing/pilot';
import { noise } from '../../engine/base/noise';
import { encodeGif } from '../../engine/timeline/gif/encode';
import { Simulator } from '../../engine/simulator';
import { clipFrom } from '../../engine/timeline/clip';
import type { Game } from '../../engine/kit/game';
import type { OptionValues } from '../../engine/kit/options';
import { Playback } from '../../engine/timeline/playback';
import type { Run } from '../../engine/session/run';
import { FRAME_MS, heapInUse, percentile, timeOf, type Row } from './measure';

const HOUR_MS = 3_600_000;
const GLANCE_MS = 150;
const SAMPLES = 600;

/** The hull is mended by the rules themselves, so that playback mends it too. */
const unsinkable: typeof submarine = {
  ...submarine,
  rules: {
    ...submarine.rules,
    tick(state, context) {
      state.player.hull = FULL_HULL;
      submarine.rules.tick(state, context);
    },
  },
};

function anHourInto(game: Game, options: OptionValues, play: (simulator: Simulator) => void) {
  const settings = { ...DEFAULT_SETTINGS, acceptedAids: ['rewind' as const] };
  const simulator = new Simulator({ games: [game], startup: { settings } });
  simulator.start(game.id, options, 5);
  const before = heapInUse();
  for (let ms = 0; ms < HOUR_MS; ms += GLANCE_MS) {
    play(simulator);
    simulator.wait(GLANCE_MS);
  }
  const run = simulator.phone.session?.run;
  if (!run || run.outcome) throw new Error('The measured run has ended.');
  return { simulator, run, megabytes: (heapInUse() - before) / 1e6 };
}

function goingBackRows(
  name: string,
  { simulator, run, megabytes }: ReturnType<typeof anHourInto>,
): Row[] {
  const { chapters, start, now } = run.history;
  const seeks = Array.from({ length: SAMPLES }, (_, seek) =>
    timeOf(() =>
      Playback.seek(run.machine.twin(), chapters, start + Math.floor(noise(seek) * (now - start))),
    ),
  );
  simulator.phone.key('call', true);
  const steps = Array.from({ length: SAMPLES }, () =>
    timeOf(() => {
      simulator.wait(FRAME_MS);
      simulator.phone.frame();
    }),
  );
  return [
    {
      name: `Seek, p99: an hour into ${name}`,
      result: percentile(seeks, 99),
      unit: 'ms',
      target: 16,
    },
    {
      name: `Rewind step plus draw, p99: the same`,
      result: percentile(steps, 99),
      unit: 'ms',
      target: 16,
    },
    { name: `Heap growth, history and all: the same`, result: megabytes, unit: 'MB', target: 20 },
  ];
}

function gifRows(run: Run): Row[] {
  const job = {
    clip: clipFrom(run, run.history.now),
    screen: requireHandset('ruby').screen,
    backlight: '',
  };
  let bytes = 0;
  const ms = timeOf(() => (bytes = encodeGif(run.machine.twin(), job, () => undefined).length));
  return [
    { name: 'A 30 s GIF of Submarine, ruby', result: ms / 1000, unit: 's', target: 5 },
    { name: 'Its size', result: bytes / 1e6, unit: 'MB', target: 8 },
  ];
}

export function historyRows(): Row[] {
  const patrol = anHourInto(unsinkable, { mission: 'endless', difficulty: 'hard' }, steer);
  const pacing = anHourInto(maze, { level: 'easy', round: '48' }, (simulator) =>
    simulator.tap('right', 'down', 'left', 'up'),
  );
  return [
    ...gifRows(patrol.run),
    ...goingBackRows('Submarine', patrol),
    ...goingBackRows('a 99×99 maze', pacing),
  ];
}
