import { createBirpc } from 'birpc';
import { t } from '../common/language/words';
import { libraryFrom, type GameLibrary } from '../common/library/game-library';
import type { Call, EngineCalls, FromEngine, Inspection, ToEngine } from '../engine/protocol';
import { Emitter } from './observable';
import { Watchdog } from './watchdog';

type SignOfLife = Extract<FromEngine, { type: 'working' | 'pong' }>;

/** What the engine says of its own accord. After `crashed` it is silent until it is restarted. */
export type EngineEvent =
  Exclude<FromEngine, Call | SignOfLife> | { type: 'crashed'; message: string };

const stopped = () => new Error(t('The phone has stopped.'));

/** It is the watchdog that decides when the engine has taken too long. */
const NO_TIMEOUT = -1;

/** The page's end of the engine's worker. */
export class EngineLink {
  private readonly events = new Emitter<EngineEvent>();
  private readonly watchdog = new Watchdog({
    ping: () => this.worker?.postMessage({ type: 'ping' } satisfies ToEngine),
    onHang: () => this.crash('It stopped answering.'),
  });
  private worker: Worker | null = this.spawn();
  private readonly answers = new Emitter<unknown>();
  private library: GameLibrary | undefined;
  private readonly calls = createBirpc<EngineCalls, GameLibrary>(
    libraryFrom(() => this.library ?? Promise.reject(stopped())),
    {
      post: (packet: unknown) => {
        if (!this.worker) throw stopped();
        this.send({ type: 'call', packet });
      },
      // Given anything back, birpc would await it, and later messages would overtake its first call.
      on: (hear) => void this.answers.subscribe(hear),
      timeout: NO_TIMEOUT,
    },
  );
  readonly subscribe = this.events.subscribe;

  /** Lets the engine call the host's library. */
  serve(library: GameLibrary): void {
    this.library = library;
  }

  send(message: ToEngine): void {
    this.worker?.postMessage(message, message.type === 'canvas' ? [message.canvas] : []);
    this.watchdog.noteRequest();
  }

  /** Resolves once the run is paused and its save has been handed over, or the engine is gone. */
  suspend(): Promise<void> {
    return this.calls.suspend().catch(() => undefined);
  }

  /** The LCD at 1:1. */
  async capture(): Promise<ImageData> {
    const image = await this.calls.capture();
    if (!image) throw stopped();
    return image;
  }

  /** Checks the texts of save files, by game id. The phone need not have been started. */
  inspect(saves: Record<string, string>): Promise<Inspection[]> {
    return this.calls.inspect(saves);
  }

  close(): void {
    this.worker?.terminate();
    this.worker = null;
    this.watchdog.reset();
    void this.calls.$rejectPendingCalls(({ reject }) => reject(stopped()));
  }

  /** Puts a new worker in the old one's place. It knows nothing of what that one was sent. */
  restart(): void {
    this.close();
    this.worker = this.spawn();
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('../engine/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<FromEngine>) => this.hear(data));
    worker.addEventListener('error', (event: Event) => {
      // Otherwise the error would be raised again on the window, and logged twice.
      event.preventDefault();
      if (worker !== this.worker) return;
      this.crash(event instanceof ErrorEvent ? event.message : 'The engine did not load.');
    });
    return worker;
  }

  private crash(message: string): void {
    this.close();
    this.events.emit({ type: 'crashed', message });
  }

  private hear(message: FromEngine): void {
    this.watchdog.noteSignOfLife();
    switch (message.type) {
      case 'working':
        return this.watchdog.watch();
      case 'pong':
        return this.watchdog.rest();
      case 'call':
        return this.answers.emit(message.packet);
      default:
        return this.events.emit(message);
    }
  }
}
