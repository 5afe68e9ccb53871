import bankUrl from '../../assets/sound/general-midi.sf2?url';
import { traceOf } from '../../common/errors';
import type { FromSoundWorker, Mix, ToSoundWorker } from '../../engine/protocol';
import feederUrl from './feeder.worklet?worker&url';

/** A change of volume takes about three of these. */
const FADE_SECONDS = 0.01;

interface Stage {
  onSounding(isSounding: boolean): void;
  onError(message: string): void;
}

/** Plays Java games' sounds, which a worker makes and a worklet feeds to the loudspeaker. */
export class Band {
  private readonly worker = new Worker(new URL('../../engine/sound-worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly fader: GainNode;

  constructor(
    private readonly context: AudioContext,
    private readonly stage: Stage,
  ) {
    const { port1, port2: speaker } = new MessageChannel();
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.connect(context.destination);
    this.worker.addEventListener('message', ({ data }: MessageEvent<FromSoundWorker>) =>
      this.hear(data),
    );
    this.worker.addEventListener('error', () => stage.onError('The sound worker failed.'));
    this.send({ type: 'start', sampleRate: context.sampleRate, speaker }, [speaker]);
    this.connectFeeder(port1).catch((error: unknown) => stage.onError(traceOf(error)));
  }

  follow(mix: Mix, sentAt: number): void {
    this.send({ type: 'mix', mix, sentAt });
  }

  setGain(gain: number): void {
    this.fader.gain.setTargetAtTime(gain, this.context.currentTime, FADE_SECONDS);
  }

  private async connectFeeder(worker: MessagePort): Promise<void> {
    await this.context.audioWorklet.addModule(feederUrl);
    const feeder = new AudioWorkletNode(this.context, 'feeder', {
      numberOfInputs: 0,
      outputChannelCount: [1],
    });
    feeder.port.postMessage(null, [worker]);
    feeder.connect(this.fader);
  }

  private send(message: ToSoundWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private hear(message: FromSoundWorker): void {
    if (message.type === 'sounding') this.stage.onSounding(message.isSounding);
    else if (message.type === 'error') this.stage.onError(message.message);
    else void this.sendBank();
  }

  /** The worker may fetch nothing. An empty bank makes it give MIDI up, and go on with the rest. */
  private async sendBank(): Promise<void> {
    const fetched = fetch(bankUrl).then((response) => response.arrayBuffer());
    const bank = await fetched.catch(() => new ArrayBuffer(0));
    this.send({ type: 'bank', bank }, [bank]);
  }
}
