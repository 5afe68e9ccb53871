import type { Page } from '@playwright/test';
import { jarFile } from '../java/altered-jars';
import { expect, MAZE_RUN, test, type PhonePage } from './phone-page';

declare global {
  interface Window {
    /** Hears all that goes to the loudspeaker. */
    ear?: AnalyserNode;
    tones?: string[];
  }
}

function listenToSpeaker(): void {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.ear = new AnalyserNode(this);
      window.ear.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: window.ear });
    }
  };
}

/** The peak of the last few hundredths of a second, where 1 is full scale. */
function loudness(page: Page): Promise<number> {
  return page.evaluate(() => {
    if (window.ear?.context.state !== 'running') return 0;
    const samples = new Float32Array(window.ear.fftSize);
    window.ear.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
}

function speakerState(page: Page): Promise<string | undefined> {
  return page.evaluate(() => window.ear?.context.state);
}

/** Presses a key that does nothing but show the browser that a person is here. */
async function wakeSpeaker(page: Page): Promise<void> {
  await page.keyboard.press('KeyM');
  await expect.poll(() => speakerState(page)).toBe('running');
}

async function playLongNote(phone: PhonePage): Promise<void> {
  await phone.hearFromEngine({
    type: 'sound',
    notes: [{ hertz: 440, ms: 60_000 }],
    wave: 'square',
  });
  await expect.poll(() => loudness(phone.page)).toBeGreaterThan(0.01);
}

test.beforeEach(async ({ phone, page }) => {
  await page.addInitScript(listenToSpeaker);
  // Not the boot, which has a tune.
  await phone.open(MAZE_RUN);
});

test('many sounds at once stay quiet, and a hush ends them', async ({ phone, page }) => {
  await wakeSpeaker(page);
  for (let sounds = 0; sounds < 30; sounds++) await playLongNote(phone);
  expect(await loudness(page)).toBeLessThan(0.2);
  await phone.hearFromEngine({ type: 'hush' });
  await expect.poll(() => loudness(page)).toBeLessThan(0.0001);
});

test('sound works again after switching away and back', async ({ phone, page }) => {
  await wakeSpeaker(page);
  await phone.turnAway('hide');
  // As a phone's browser does to a page in the background.
  await page.evaluate(async () => {
    if (window.ear?.context instanceof AudioContext) await window.ear.context.suspend();
  });
  await phone.turnBack();
  await wakeSpeaker(page);
  await playLongNote(phone);
});

test('the speaker sleeps in silence, and the next sound wakes it', async ({ phone, page }) => {
  await wakeSpeaker(page);
  await expect.poll(() => speakerState(page)).toBe('suspended');
  await playLongNote(phone);
});

test('at volume 0 the speaker is never opened', async ({ phone, page }) => {
  await phone.hearFromEngine({ type: 'settings', change: { volume: 0 } });
  await phone.hearFromEngine({ type: 'status', text: 'Muted' });
  await expect(phone.status).toHaveText('Muted');
  await page.keyboard.press('KeyQ');
  await expect(phone.status).toContainText('Paused');
  await page.screenshot();
  expect(await speakerState(page)).toBeUndefined();
});

test('a digit sounds its two dialling tones', async ({ phone, page }) => {
  await wakeSpeaker(page);
  await page.keyboard.press('End');
  await expect(phone.status).toContainText('digits dial');
  await page.evaluate(() => {
    window.OscillatorNode = class extends OscillatorNode {
      override stop(when?: number) {
        super.stop(when);
        this.addEventListener('ended', () =>
          (window.tones ??= []).push(`${this.type} ${this.frequency.value}`),
        );
      }
    };
  });
  await page.keyboard.press('Digit6');
  const sines = () =>
    page.evaluate(() => window.tones?.filter((tone) => tone.startsWith('sine')).toSorted());
  await expect.poll(sines).toEqual(['sine 1477', 'sine 770']);
});

test("a Java game's music follows pause, mute and a reload, and its bank waits until then", async ({
  phone,
  page,
}) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await phone.open();
  await page.locator('input[data-add-games]').setInputFiles(jarFile('Jukebox'));
  await expect(phone.status).toHaveText('Jukebox');
  expect(fetched.join()).not.toMatch(/sf2|sound-worker/);
  const isPlaying = async () => (await loudness(page)) > 0.003;
  await page.keyboard.press('Digit1');
  await expect.poll(isPlaying).toBe(true);

  await phone.tool('Turn sound off').click();
  await expect.poll(() => loudness(page)).toBe(0);
  await phone.tool('Turn sound on').click();
  await expect.poll(isPlaying).toBe(true);
  await phone.press('KeyP', 'Paused');
  await expect.poll(() => speakerState(page)).toBe('suspended');

  await page.reload();
  await expect(phone.status).toContainText('Paused');
  await phone.press('Enter', /^Jukebox/);
  await page.waitForTimeout(500);
  await expect.poll(isPlaying).toBe(true);
});
