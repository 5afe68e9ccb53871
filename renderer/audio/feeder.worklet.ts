// On the audio thread: plays the pieces that the sound worker sends, and answers each once it is played.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof Feeder): void;

class Feeder extends AudioWorkletProcessor {
  private readonly pieces: Float32Array[] = [];
  private at = 0;
  private worker: MessagePort | undefined;

  constructor() {
    super();
    this.port.addEventListener('message', ({ ports: [worker] }) => {
      this.worker = worker;
      worker?.addEventListener('message', ({ data }: MessageEvent<Float32Array>) =>
        this.pieces.push(data),
      );
      worker?.start();
    });
    this.port.start();
  }

  /** A piece is a whole number of the browser's blocks. */
  process(_: unknown, outputs: Float32Array[][]): boolean {
    const out = outputs[0]?.[0];
    const [piece] = this.pieces;
    if (!out || !piece) return true;
    out.set(piece.subarray(this.at, (this.at += out.length)));
    if (this.at < piece.length) return true;
    this.at = 0;
    this.pieces.shift();
    this.worker?.postMessage(null, []);
    return true;
  }
}

registerProcessor('feeder', Feeder);
