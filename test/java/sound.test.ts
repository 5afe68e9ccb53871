// A Java game's sound, from its players to samples.
import { expect, test } from 'vitest';
import { readGame } from '../../cli/sim/java-files';
import { MidletSimulator } from '../../engine/midlet-simulator';
import { during, newMixer, peakOf, pitchOf, render } from '../support/hearing';
import { jarFile } from './altered-jars';

const [A, C_SHARP, E, HIGH_A] = [440, 554, 659, 880];

function jukebox() {
  const mixes = [];
  const mixer = newMixer();
  const simulator = new MidletSimulator(readGame(jarFile('Jukebox')), 1, {
    onMessage: (message) => message.type === 'mix' && mixes.push(message.mix),
  });
  simulator.wait(100);
  async function listen(ms) {
    const pieces = [];
    for (let waited = 0; waited < ms; waited += 100) {
      simulator.wait(100);
      for (const mix of mixes.splice(0)) await mixer.follow(mix);
      pieces.push(...render(mixer, 100));
    }
    return Float32Array.from(pieces);
  }
  /** Of the middle of the next half second. */
  const note = async () => pitchOf(during(await listen(500), 150, 400));
  return { simulator, phone: simulator.phone, mixer, mixes, listen, note };
}

const largestStepIn = (sound) => peakOf(sound.map((value, at) => value - (sound[at - 1] ?? value)));

test('a tune loops in time, and stops and goes on without a click', async () => {
  const { simulator, listen, note, mixer } = jukebox();
  simulator.tap('1');
  const notes = [];
  for (let count = 0; count < 5; count++) notes.push(await note());
  expect(notes).toEqual([A, C_SHARP, E, HIGH_A, A]);
  const playing = await listen(200);
  simulator.tap('2');
  const stopping = await listen(300);
  simulator.tap('1');
  const resumed = await listen(200);
  expect(peakOf(during(stopping, 20, 300))).toBe(0);
  expect(pitchOf(resumed)).toBe(C_SHARP);
  const whole = Float32Array.from([...playing, ...stopping, ...resumed]);
  expect(largestStepIn(whole)).toBeLessThan(1.5 * largestStepIn(playing));
  simulator.tap('2');
  await listen(100);
  expect([mixer.isSilent, simulator.phone.scheduler.isMoving()]).toEqual([true, false]);
});

test('a pause is silent, and the tune goes on from its bar', async () => {
  const { simulator, listen, note } = jukebox();
  simulator.tap('1');
  await listen(1000);
  simulator.tap('end');
  expect(peakOf(during(await listen(1500), 20, 1500))).toBe(0);
  simulator.tap('fire');
  await listen(1000);
  expect(await note()).toBe(E);
});

test.each([
  ['a reload', (simulator) => simulator.reload(), E],
  ['a rewind', (simulator) => simulator.rewind(500), C_SHARP],
  ['a seek', (simulator) => simulator.tap('5'), HIGH_A],
  ['a restart', (simulator) => simulator.restart(), 0],
])('after %s the sound is where the game is', async (_, act, pitch) => {
  const { simulator, listen, note } = jukebox();
  simulator.tap('1');
  await listen(1000);
  act(simulator);
  expect(await note()).toBe(pitch);
});

test('a level turns it down, and a muted phone makes no sound at all', async () => {
  const { simulator, phone, listen, mixer } = jukebox();
  simulator.tap('1');
  const loud = peakOf(await listen(2000));
  simulator.tap('4');
  expect(peakOf(during(await listen(2000), 50, 2000)) / loud).toSatisfy(
    (share) => share > 0.05 && share < 0.25,
  );
  phone.applySettings({ muted: true });
  await listen(100);
  expect(mixer.isSilent).toBe(true);
});

test('many tones at once keep their pitch and length, and do not clip', async () => {
  const { simulator, listen } = jukebox();
  for (let count = 0; count < 40; count++) simulator.tap('3');
  const sound = await listen(400);
  expect(pitchOf(during(sound, 50, 190))).toBe(HIGH_A);
  expect(peakOf(sound)).toBeLessThan(0.99);
  expect(peakOf(during(sound, 320, 400))).toBe(0);
});

test('a note of the MIDI device sounds until it is ended', async () => {
  const { simulator, listen, note } = jukebox();
  simulator.tap('6');
  expect([await note(), await note()]).toEqual([E, E]);
  simulator.tap('7');
  expect(peakOf(during(await listen(300), 20, 300))).toBe(0);
});
