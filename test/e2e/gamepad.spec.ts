import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, MAZE_RUN, test } from './phone-page';

/** No browser can be given a gamepad by a test, so this one stands behind `getGamepads`. */
interface FakePad {
  isPlugged: boolean;
  pressed: number[];
  axes: number[];
  polls: number;
  rumbles: unknown[];
}

declare global {
  var pad: FakePad;
}

function installPad(): void {
  globalThis.pad = { isPlugged: false, pressed: [], axes: [0, 0, 0, 0], polls: 0, rumbles: [] };
  const playEffect = (_: string, { duration }: GamepadEffectParameters) =>
    Promise.resolve(pad.rumbles.push(duration));
  const getGamepads = () => {
    pad.polls++;
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pad.pressed.includes(i) }));
    const vibrationActuator = { playEffect };
    const gamepad = { index: 1, mapping: 'standard', buttons, axes: pad.axes, vibrationActuator };
    return [null, pad.isPlugged ? gamepad : null];
  };
  Object.defineProperty(navigator, 'getGamepads', { value: getGamepads });
}

function setPad(page: Page, change: Partial<FakePad>): Promise<void> {
  return page.evaluate((given) => {
    Object.assign(pad, given);
    if (given.isPlugged === undefined) return;
    dispatchEvent(new Event(given.isPlugged ? 'gamepadconnected' : 'gamepaddisconnected'));
  }, change);
}

async function expectNoPolling(page: Page): Promise<void> {
  await setPad(page, { polls: 0 });
  await sleep(100);
  expect(await page.evaluate(() => pad.polls)).toBe(0);
}

test.beforeEach(async ({ phone, page }) => {
  await page.addInitScript(installPad);
  await phone.open(MAZE_RUN);
});

test('buttons and both sticks hold keys, and Start pauses', async ({ phone, page }) => {
  await setPad(page, { isPlugged: true, pressed: [0, 12], axes: [0.2, 0.2, 0, 0] });
  await expect.poll(() => phone.keysDown()).toEqual(['up', 'fire']);
  await setPad(page, { pressed: [], axes: [-1, 0, 0, 1] });
  await expect.poll(() => phone.keysDown()).toEqual(['left', 'down']);
  await setPad(page, { pressed: [9] });
  await expect(phone.status).toContainText('Paused');
});

test('unplugging releases its keys alone, and nothing polls without it', async ({
  phone,
  page,
}) => {
  await expectNoPolling(page);
  await page.keyboard.down('Digit1');
  await setPad(page, { isPlugged: true, pressed: [0] });
  await expect.poll(() => phone.keysDown()).toEqual(['fire', '1']);
  await setPad(page, { isPlugged: false });
  expect(await phone.keysDown()).toEqual(['1']);
  await expectNoPolling(page);
});

test('a button held through a loss of focus is let go, and stays so', async ({ phone, page }) => {
  await setPad(page, { isPlugged: true, pressed: [0] });
  await expect.poll(() => phone.keysDown()).toEqual(['fire']);
  await phone.turnAway('blur');
  await expectNoPolling(page);
  await phone.turnBack();
  await setPad(page, { pressed: [0, 4] });
  await expect.poll(() => phone.keysSent()).toEqual(['+fire', '-fire', '+star']);
});

test('it rumbles for as long as the phone vibrates', async ({ phone, page }) => {
  await setPad(page, { isPlugged: true });
  await phone.hearFromEngine({ type: 'vibrate', ms: 120 });
  await expect.poll(() => page.evaluate(() => pad.rumbles)).toEqual([120]);
});

test('it follows its bindings', async ({ phone, page }) => {
  await phone.changeSettings({ padBindings: { 0: null, 7: '9' } });
  await setPad(page, { isPlugged: true, pressed: [0, 7] });
  await expect.poll(() => phone.keysSent()).toEqual(['+9']);
});

test('a quick load takes a hold, and a stick that steers neither saves nor loads', async ({
  phone,
  page,
}) => {
  await setPad(page, { isPlugged: true, pressed: [7, 11] });
  await page.waitForFunction(() => window.keysSent.length > 0 && (pad.pressed = []));
  await expect.poll(() => phone.keysSent()).toContain('-fastForward');
  await setPad(page, { pressed: [10, 11], axes: [-1, 0, 0, 0] });
  await sleep(800);
  expect(await phone.keysSent()).toEqual(['+fastForward', '-fastForward', '+left']);
  await setPad(page, { pressed: [], axes: [0, 0, 0, 0] });
  await expect.poll(() => phone.keysDown()).toEqual([]);
  await setPad(page, { pressed: [10, 11] });
  await expect
    .poll(async () => (await phone.keysSent()).slice(4))
    .toEqual(['+quickSave', '+quickLoad']);
});

test('a stick that clicks just before it steers does not load', async ({ phone, page }) => {
  await setPad(page, { isPlugged: true, pressed: [7, 11] });
  await page.waitForFunction(() => window.keysSent.length > 0 && (pad.axes = [0, 0, -1, 0]));
  await sleep(800);
  expect(await phone.keysSent()).toEqual(['+fastForward', '+left']);
});
