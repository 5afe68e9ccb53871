// Makes a Java game's sound, a little ahead of the loudspeaker, and apart from the engine and the page.
import { traceOf } from '../common/errors';
import type { FromSoundWorker, ToSoundWorker } from './protocol';
import { Mixer } from './sound/mixer';

const PIECE_SAMPLES = 512;
/** About 40 ms: more would be heard as a delay, and less would run dry. */
const PIECES_AHEAD = 4;

let mixer: Mixer | undefined;
let speaker: MessagePort | undefined;
let takeBank: ((bank: ArrayBuffer) => void) | undefined;
let lastMix = Promise.resolve();
let piecesAhead = 0;

const send = (message: FromSoundWorker) => postMessage(message);

function fetchBank(): Promise<ArrayBuffer> {
  send({ type: 'needBank' });
  return new Promise((resolve) => (takeBank = resolve));
}

function keepAhead(): void {
  const wasSounding = piecesAhead > 0;
  for (; mixer && !mixer.isSilent && piecesAhead < PIECES_AHEAD; piecesAhead++) {
    const piece = new Float32Array(PIECE_SAMPLES);
    mixer.render(piece);
    speaker?.postMessage(piece, [piece.buffer]);
  }
  if (!wasSounding && piecesAhead > 0) send({ type: 'sounding', isSounding: true });
}

function hearPiecePlayed(): void {
  if (piecesAhead === 1 && mixer?.isSilent) send({ type: 'sounding', isSounding: false });
  piecesAhead--;
  keepAhead();
}

addEventListener('message', ({ data }: MessageEvent<ToSoundWorker>) => {
  switch (data.type) {
    case 'start':
      mixer = new Mixer(data.sampleRate, fetchBank);
      speaker = data.speaker;
      speaker.addEventListener('message', hearPiecePlayed);
      return speaker.start();
    case 'bank':
      return takeBank?.(data.bank);
    case 'mix':
      lastMix = lastMix
        .then(() => mixer?.follow(data.mix, () => Date.now() - data.sentAt))
        .catch((error: unknown) => send({ type: 'error', message: traceOf(error) }))
        .then(keepAhead);
  }
});
