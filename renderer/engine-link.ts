import type { FromEngine, Inspection, ToEngine } from '../engine/protocol';
import { Emitter } from './observable';
import { Watchdog } from './watchdog';

type Question = Extract<ToEngine, { type: 'suspend' | 'capture' | 'inspect' }>;
type Answer = Extract<FromEngine, { type: 'suspended' | 'captured' | 'inspected' }>;
type SignOfLife = Extract<FromEngine, { type: 'working' | 'pong' }>;

/** What the engine says of its own accord. After `crashed` it is silent until it is restarted. */
export type EngineEvent =
  Exclude<FromEngine, Answer | SignOfLife> | { type: 'crashed'; message: string };

const STOPPED = 'The phone has stopped.';

/** Those who wait for one kind of answer, which the engine gives in the order of asking. */
class Queue<Value> {
  private readonly waiting: { resolve(value: Value): void; reject(error: Error): void }[] = [];

  join(): Promise<Value> {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  answer(value: Value): void {
    this.waiting.shift()?.resolve(value);
  }

  abandon(): void {
    for (const waiter of this.waiting.splice(0)) waiter.reject(new Error(STOPPED));
  }
}

/** The page's end of the engine's worker. */
export class EngineLink {
  private readonly events = new Emitter<EngineEvent>();
  private readonly suspensions = new Queue<void>();
  private readonly captures = new Queue<ImageData>();
  private readonly inspections = new Queue<Inspection[]>();
  private readonly watchdog = new Watchdog({
    ping: () => this.worker?.postMessage({ type: 'ping' } satisfies ToEngine),
    onHang: () => this.crash('It stopped answering.'),
  });
  private worker: Worker | null = this.spawn();
  readonly subscribe = this.events.subscribe;

  send(message: Exclude<ToEngine, Question>): void {
    this.worker?.postMessage(message, message.type === 'canvas' ? [message.canvas] : []);
    this.watchdog.noteRequest();
  }

  /** Resolves once the run is paused and its save has been handed over, or the engine is gone. */
  suspend(): Promise<void> {
    return this.ask({ type: 'suspend' }, this.suspensions).catch(() => undefined);
  }

  /** The LCD at 1:1. */
  capture(): Promise<ImageData> {
    return this.ask({ type: 'capture' }, this.captures);
  }

  /** Checks the texts of save files, by game id. The phone need not have been started. */
  inspect(saves: Record<string, string>): Promise<Inspection[]> {
    return this.ask({ type: 'inspect', saves }, this.inspections);
  }

  close(): void {
    this.worker?.terminate();
    this.worker = null;
    this.watchdog.reset();
    for (const queue of [this.suspensions, this.captures, this.inspections]) queue.abandon();
  }

  /** Puts a new worker in the old one's place. It knows nothing of what that one was sent. */
  restart(): void {
    this.close();
    this.worker = this.spawn();
  }

  private ask<Value>(question: Question, queue: Queue<Value>): Promise<Value> {
    if (!this.worker) return Promise.reject(new Error(STOPPED));
    this.worker.postMessage(question);
    this.watchdog.noteRequest();
    return queue.join();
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
      case 'suspended':
        return this.suspensions.answer();
      case 'captured':
        return this.captures.answer(message.image);
      case 'inspected':
        return this.inspections.answer(message.inspections);
      default:
        return this.events.emit(message);
    }
  }
}
