// A machine owns its sounds' states and times. The loudspeaker is only told of them, and follows.

/** So that a sound of no length, played again and again, floods nothing. */
export const SHORTEST_PLAY_MS = 10;

/** A sound's file, never changed. */
export interface SoundFile {
  readonly bytes: Uint8Array;
  readonly durationMs: number;
}

/** A sound in play, or one that has only just ended and may still ring. */
export interface Sounding {
  /** Another start, or a seek, has another key. */
  key: number;
  file: SoundFile;
  /** Since the start of the first of its plays. */
  elapsedMs: number;
  /** May be infinite. */
  plays: number;
  /** From 0 to 1. */
  volume: number;
}

export interface Soundscape {
  sounds: readonly Sounding[];
  /** The machine's time in each second of real time. */
  rate: number;
}

/** What has changed since the last one. */
export interface Mix {
  rate: number;
  /** By key, for every sound that goes on. Any other stops. */
  volumes: [key: number, volume: number][];
  /** The same `fileId` means the same file. */
  started: (Sounding & { fileId: number })[];
}

const SILENT: Soundscape = { sounds: [], rate: 1 };

/** Turns what sounds at each moment into news of what has changed. */
export class MixTeller {
  private told = JSON.stringify([SILENT.rate, []]);
  private keys = new Set<number>();
  private readonly fileIds = new WeakMap<SoundFile, number>();
  private fileCount = 0;

  constructor(private readonly tell: (mix: Mix) => void) {}

  follow({ sounds, rate }: Soundscape = SILENT): void {
    if (sounds.length === 0 && this.keys.size === 0) return;
    const volumes = sounds.map(({ key, volume }): [number, number] => [key, volume]);
    const text = JSON.stringify([rate, volumes]);
    if (text === this.told) return;
    const fresh = sounds.filter(({ key }) => !this.keys.has(key));
    this.told = text;
    this.keys = new Set(sounds.map(({ key }) => key));
    this.tell({
      rate,
      volumes,
      started: fresh.map((sound) => ({ ...sound, fileId: this.idOf(sound.file) })),
    });
  }

  private idOf(file: SoundFile): number {
    const id = this.fileIds.get(file) ?? ++this.fileCount;
    this.fileIds.set(file, id);
    return id;
  }
}
