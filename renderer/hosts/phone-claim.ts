// Only one tab has the phone, so that no two write over each other's saves.
import * as z from 'zod/mini';
import { Observable } from '../observable';

/** Of the lock, and of the channel between the tabs. */
const NAME = 'candybar-saves';
/** After a reload the old page's lock can linger for a moment, which is not worth a word. */
const QUIET_WAIT_MS = 500;
const ANSWER_WAIT_MS = 4000;

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ask'), asker: z.string() }),
  z.object({ type: z.literal('answer'), asker: z.string(), isSaved: z.boolean() }),
]);
type Message = z.infer<typeof messageSchema>;

/** `silent` and `unsaved` say why the other tab, when asked, has kept the phone. */
export type Whereabouts = 'unknown' | 'here' | 'elsewhere' | 'asked' | 'silent' | 'unsaved';

export interface Holder {
  /** Resolves to whether all progress is stored, so that another tab may go on from it. */
  save(): Promise<boolean>;
  /** Another tab has the phone now. */
  leave(): void;
}

/** One tab's claim to the phone. It is met when the tab that has the phone goes, or hands it over. */
export class PhoneClaim {
  readonly whereabouts = new Observable<Whereabouts>('unknown');
  private readonly channel = new BroadcastChannel(NAME);
  private readonly placeInQueue = new AbortController();
  private asker: string | undefined;

  constructor(private readonly holder: Holder) {
    this.channel.addEventListener('message', ({ data }) => {
      const message = messageSchema.safeParse(data).data;
      if (message) void this.hear(message);
    });
  }

  /** Resolves once the phone is here. `isOwed` is for a page that had it, and reloaded itself. */
  wait(isOwed: boolean): Promise<void> {
    // Plain HTTP, other than on loopback, has no Web Locks. Unguarded saves are better than none.
    if (!isSecureContext) return Promise.resolve();
    this.lock(isOwed ? { steal: true } : { signal: this.placeInQueue.signal });
    this.moveOn('unknown', 'elsewhere', QUIET_WAIT_MS);
    return new Promise((resolve) => {
      this.whereabouts.subscribe((now) => now === 'here' && resolve());
    });
  }

  /** Asks the tab that has the phone to save, and takes the phone once it has. */
  ask(): void {
    this.asker = crypto.randomUUID();
    this.whereabouts.set('asked');
    this.post({ type: 'ask', asker: this.asker });
    this.moveOn('asked', 'silent', ANSWER_WAIT_MS);
  }

  private async hear(message: Message): Promise<void> {
    const isHere = this.whereabouts.get() === 'here';
    const { type, asker } = message;
    if (type === 'ask') {
      if (isHere) this.post({ type: 'answer', asker, isSaved: await this.holder.save() });
    } else if (asker === this.asker && !isHere) {
      if (!message.isSaved) return this.whereabouts.set('unsaved');
      // Released, the lock would go to whichever tab has waited longest.
      this.placeInQueue.abort();
      this.lock({ steal: true });
    }
  }

  private lock(options: LockOptions): void {
    let isHeld = false;
    const holdForever = () => {
      isHeld = true;
      this.whereabouts.set('here');
      return new Promise<never>(() => undefined);
    };
    navigator.locks.request(NAME, options, holdForever).catch(() => {
      if (isHeld) this.holder.leave();
      // A browser that refuses locks refuses storage too, which the shelf will report.
      else if (!options.signal?.aborted) this.whereabouts.set('here');
    });
  }

  private moveOn(from: Whereabouts, to: Whereabouts, afterMs: number): void {
    setTimeout(() => this.whereabouts.get() === from && this.whereabouts.set(to), afterMs);
  }

  private post(message: Message): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has none.
    this.channel.postMessage(message);
  }
}
