// The engine's entry point: it joins the phone to the page's messages, frames and canvas.
import { createBirpc } from 'birpc';
import type { LayoutMap } from '../common/keyboard';
import { type GameLibrary } from '../common/library/game-library';
import { randomSeed } from '../common/seed';
import { GAMES } from './games';
import { adoptLanguage } from './gfx/adopt-language';
import { LcdPainter } from './lcd-painter';
import { inspectSaves } from './phone/inspect-saves';
import { Phone } from './phone/phone';
import type { Battery, EngineCalls, FromEngine, Magnification, ToEngine } from './protocol';
import { Clock } from './stage/clock';

type Cause = 'message' | 'time';

/** Ticks that are still due after this much work are dropped, so that keys and frames get their turn. */
const FRAME_WORK_MS = 25;

/** The list of Java games is read once start-up is over. */
const LIBRARY_DELAY_MS = 500;
const NO_TIMEOUT = -1;

const clock = new Clock();
let phone: Phone | undefined;
let canvas: OffscreenCanvas | undefined;
let magnification: Magnification | undefined;
let painter: LcdPainter | undefined;
let frameRequest: number | undefined;
let redrawTimer: ReturnType<typeof setTimeout> | undefined;
let status = '';
let factsText = '';
let isCalm = false;
let isTouched = false;
let isWatched = false;
let layout: LayoutMap = new Map();
let battery: Battery | null = null;
let hearCall: ((packet: unknown) => void) | undefined;

function send(message: FromEngine): void {
  // The painter is made for one screen and one set of LCD effects.
  if (message.type === 'settings') painter = undefined;
  postMessage(message);
}

/** Comes before any work, because an engine that has hung can say nothing. */
function askToBeWatched(): void {
  if (!isWatched) send({ type: 'working' });
  isWatched = true;
}

function answerPing(): void {
  isWatched = false;
  send({ type: 'pong' });
}

function paint(shown: Phone, cause: Cause): void {
  if (!canvas || !magnification) return;
  painter ??= new LcdPainter(canvas, shown.screen, magnification, shown.settings);
  shown.screen.isCalm = isCalm;
  if (cause === 'time') painter.paintIfChanged(shown.frame());
  else painter.paint(shown.frame());
}

function announce(shown: Phone): void {
  const { scheduler } = shown;
  const text = shown.describe();
  if (text !== status) send({ type: 'status', text });
  status = text;

  const {
    isForDialling = false,
    shareable = null,
    place = null,
    shownKeys = [],
    takesText = false,
  } = scheduler.active;
  const { isPaused } = shown;
  const facts = { isPaused, isForDialling, shareable, place, shownKeys, takesText };
  const newFactsText = JSON.stringify(facts);
  if (newFactsText !== factsText) send({ type: 'facts', facts });
  factsText = newFactsText;
}

/** Shows the phone as it is now, and asks for another frame only if something moves. */
function present(shown: Phone, cause: Cause): void {
  const { scheduler } = shown;
  askToBeWatched();
  paint(shown, cause);
  shown.followSounds();
  // Before the status, so that a move that has been announced has also been saved.
  scheduler.checkpoint();
  announce(shown);

  clearTimeout(redrawTimer);
  const wait = shown.msUntilRedraw();
  if (wait !== Infinity) redrawTimer = setTimeout(() => present(shown, 'time'), wait);
  if (!scheduler.isMoving()) return clock.stop();
  frameRequest ??= requestAnimationFrame((now) => {
    frameRequest = undefined;
    askToBeWatched();
    const deadline = performance.now() + FRAME_WORK_MS;
    scheduler.advance(clock.ticksDue(now), () => performance.now() > deadline);
    present(shown, 'time');
  });
}

function receive(message: Exclude<ToEngine, { type: 'ping' | 'call' }>): void {
  switch (message.type) {
    case 'start':
      phone = new Phone(GAMES, message.startup, {
        send,
        newSeed: randomSeed,
        now: () => new Date(),
        library,
        wake: () => phone && present(phone, 'message'),
      });
      setTimeout(() => phone?.java.prepare(), LIBRARY_DELAY_MS);
      break;
    case 'language':
      adoptLanguage(message.pack);
      break;
    case 'canvas':
      canvas = message.canvas;
      painter = undefined;
      break;
    case 'magnify':
      magnification = message.magnification;
      painter = undefined;
      break;
    case 'calm':
      isCalm = message.isCalm;
      break;
    case 'touched':
      isTouched = message.isTouched;
      break;
    case 'key':
      phone?.key(message.key, message.down);
      break;
    case 'pointer':
      phone?.point(message.action);
      break;
    case 'layout':
      layout = message.layout;
      break;
    case 'copied':
      phone?.hearOfCopy();
      break;
    case 'paste':
      phone?.paste(message.text);
      break;
    case 'text':
      phone?.type(message.text);
      break;
    case 'hotkey':
      phone?.hotkey(message.hotkey, message.down);
      break;
    case 'library':
      phone?.guard(() => phone?.java.hear(message.news));
      break;
    case 'playGame':
      phone?.playJavaGame(message.id);
      break;
    case 'showGame':
      phone?.showJavaGame(message.id);
      break;
    case 'battery':
      battery = message.battery;
      break;
    case 'gifNews':
      phone?.hearOfGif(message.news);
      break;
    case 'settings':
      phone?.applySettings(message.change);
      painter = undefined;
      break;
    case 'ownHandsets':
      phone?.setOwnHandsets(message.handsets);
      painter = undefined;
      break;
  }
}

const calls: EngineCalls = {
  suspend() {
    if (!phone) return;
    phone.scheduler.suspend();
    present(phone, 'message');
  },
  capture: () => (phone ? new ImageData(phone.frame(), phone.screen.spec.width) : null),
  inspect: (saves) => inspectSaves(GAMES, saves),
};

const library = createBirpc<GameLibrary, EngineCalls>(calls, {
  post: (packet: unknown) => send({ type: 'call', packet }),
  on: (hear) => void (hearCall = hear),
  timeout: NO_TIMEOUT,
  // A fault in a call is a crash like any other, after which the page restarts the engine.
  onFunctionError(error) {
    reportError(error);
    return true;
  },
});

addEventListener('message', ({ data }: MessageEvent<ToEngine>) => {
  if (data.type === 'ping') return answerPing();
  askToBeWatched();
  if (data.type === 'call') return hearCall?.(data.packet);
  receive(data);
  if (!phone) return;
  phone.battery = battery;
  phone.layout = layout;
  phone.setTouched(isTouched);
  present(phone, 'message');
});
