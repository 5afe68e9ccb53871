import type { PhoneKey } from '../common/keys';
import type { GameLibrary } from '../common/library/game-library';
import { readWhole } from '../common/saves/document';
import { DEFAULT_SETTINGS } from '../common/settings';
import { GAMES } from './games';
import type { FromPhone, PhoneStartup } from './phone/port';
import type { Game, Outcome } from './kit/game';
import { gameSaveFormat } from './session/game-save';
import type { OptionValues } from './kit/options';
import type { GameSession, StageName } from './session/session';
import { msIn, ticksIn } from './base/time';
import { Phone } from './phone/phone';

export interface Report {
  /** `phone` once the game has been left. */
  stage: StageName | 'phone';
  paused: boolean;
  outcome: Outcome | null;
  text: string;
  state: unknown;
}

export interface SimulatorSetup {
  games?: readonly Game[];
  startup?: Partial<PhoneStartup>;
  onMessage?: (message: FromPhone) => void;
  library?: GameLibrary;
}

/** A phone driven by a script: time passes only when it is told to, and saves stay in memory. */
export class Simulator {
  readonly phone: Phone;
  /** The text of each game's file, as it would now be on disk. */
  readonly files = new Map<string, string>();
  /** Runs that the phone starts by itself take the seeds that follow the last one given. */
  private seed = 0;
  private elapsedMs = 0;

  constructor({ games = GAMES, startup, onMessage, library }: SimulatorSetup = {}) {
    const fresh = {
      settings: DEFAULT_SETTINGS,
      games: {},
      notices: [],
      launch: null,
      ownHandsets: [],
    };
    this.phone = new Phone(
      games,
      { ...fresh, ...startup },
      {
        newSeed: () => (this.seed = (this.seed + 1) >>> 0),
        library,
        now: () => new Date(this.elapsedMs),
        send: (message) => {
          if (message.type === 'save') this.files.set(message.write.name, message.write.text);
          onMessage?.(message);
        },
      },
    );
  }

  start(gameId: string, options: OptionValues, seed: number): void {
    this.seed = seed;
    this.elapsedMs = 0;
    this.phone.openGame(gameId).play(options, seed);
  }

  tap(...keys: PhoneKey[]): void {
    for (const key of keys) {
      this.phone.key(key, true);
      this.phone.key(key, false);
    }
  }

  /** Fractions of a tick carry over, so many short waits add up to one long one. */
  wait(ms: number): void {
    const { scheduler } = this.phone;
    const end = this.elapsedMs + ms;
    this.phone.followSounds();
    for (let tick = ticksIn(this.elapsedMs); tick < ticksIn(end) && scheduler.isMoving(); tick++) {
      this.elapsedMs = msIn(tick + 1);
      scheduler.advance(1);
      this.phone.followSounds();
    }
    this.elapsedMs = end;
  }

  /** Takes the run through its file's text and back. With no run to play, nothing changes. */
  reload(): void {
    const { session } = this.phone;
    if (!session || session.stageName === 'end') return;
    if (session.stageName === 'run') session.saveRun('now');
    const run = this.readBack(session).run;
    if (run) session.playOnFrom(run);
  }

  /** Puts the run in a position that would take long to play to. */
  arrange(state: unknown): void {
    const run = this.phone.session?.run;
    if (!run) throw new Error('There is no run to arrange.');
    run.machine.moveTo({ ...run.data, state });
  }

  report(): Report {
    const { session, scheduler } = this.phone;
    return {
      stage: session?.stageName ?? 'phone',
      paused: session?.isPaused ?? false,
      outcome: session?.run?.outcome ?? null,
      text: scheduler.describe(),
      state: session?.run?.data.state ?? null,
    };
  }

  private readBack({ game }: GameSession) {
    const format = gameSaveFormat(game);
    const text = this.files.get(game.id);
    if (text === undefined) return format.empty;
    const { value, problem } = readWhole(format, text);
    if (problem) throw new Error(`The save of ${game.id} did not read back. ${problem}`);
    return value;
  }
}

/** A script that brings a fresh phone to a screen worth looking at. */
export type Scene = (simulator: Simulator) => void;
