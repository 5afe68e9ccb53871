import type { Control, PhoneKey } from '../../common/keys';
import { Emitter, Observable } from '../observable';

export type Device = 'keyboard' | 'pointer' | 'touch' | 'gamepad' | 'assistive';

/** One thing that can hold a control down: a keyboard key by its code, or a finger by its id. */
export type Source = `${Device}:${string}`;

export interface KeyChange {
  key: Control;
  down: boolean;
}

/** Merges all input: a control goes down with its first source and up with its last. */
export class HeldKeys {
  private readonly holders = new Map<Source, Control>();
  private readonly changes = new Emitter<KeyChange>();
  private locks = 0;
  /** Of the latest press. */
  lastDevice: string | null = null;
  /** Keys that look pressed without being so: those of a replay. */
  readonly shown = new Observable<readonly PhoneKey[]>([]);
  readonly subscribe = this.changes.subscribe;

  get isLocked(): boolean {
    return this.locks > 0;
  }

  /** Takes no presses until the function that it returns is called. */
  lock(): () => void {
    this.locks++;
    return () => this.locks--;
  }

  isHolding(source: Source): boolean {
    return this.holders.has(source);
  }

  isDown(key: Control): boolean {
    return [...this.holders.values()].includes(key);
  }

  press(source: Source, key: Control): void {
    if (this.isLocked || this.holders.get(source) === key) return;
    this.release(source);
    const wasDown = this.isDown(key);
    this.holders.set(source, key);
    this.lastDevice = source.slice(0, source.indexOf(':'));
    if (!wasDown) this.changes.emit({ key, down: true });
  }

  /** Returns whether the source was holding a key. */
  release(source: Source): boolean {
    const key = this.holders.get(source);
    if (key === undefined) return false;
    this.holders.delete(source);
    if (!this.isDown(key)) this.changes.emit({ key, down: false });
    return true;
  }

  /** Releases what one device holds, or what all of them do. */
  releaseAll(device?: Device): void {
    for (const source of this.holders.keys()) {
      if (!device || source.startsWith(`${device}:`)) this.release(source);
    }
  }
}
