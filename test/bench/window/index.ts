// Real key-down to changed pixels, in a Chromium window under Xvfb.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../../common/settings';
import { inset, type Rect } from '../../../engine/base/geometry';
import { chromiumOptions } from '../../support/chromium';
import { inTemporaryFolder } from '../../support/temporary-folder';
import { startWebServer } from '../../support/web-server';
import { jarNamed } from '../java/sim';
import { addGame, openGamesList, thereAndBack, untilShown, VIEWPORT } from '../browser/visit';
import { percentile, SMALLEST_AND_LARGEST, type Row } from '../measure';
import { canOpenDisplay, Display } from './display';
import { timeToggles, type Toggle } from './watch';

const TARGET_MS = { still: 8, running: 17 };
/** Long enough for the handset's shadow and keys to have been rasterised. */
const SETTLE_MS = 3000;
/** Long enough for a key's light to fade. */
const REST_MS = 350;
const COUNT_IN_MS = 1300;
const HINT_MS = 5000;

interface Scene {
  title: string;
  query: string;
  target: number;
  only?: string;
  prepare(page: Page): Promise<Toggle>;
}

async function arrows(page: Page): Promise<Toggle> {
  const [there, back] = await thereAndBack(page);
  return { there: there.replace('Arrow', ''), back: back.replace('Arrow', ''), restMs: REST_MS };
}

const SCENES: Scene[] = [
  {
    title: 'menu, still',
    query: '',
    target: TARGET_MS.still,
    prepare: (page) => openGamesList(page).then(() => arrows(page)),
  },
  {
    title: 'Gomoku, still',
    query: '&game=gomoku&seed=7',
    target: TARGET_MS.still,
    prepare: arrows,
  },
  {
    title: 'a MIDlet, still',
    query: '',
    target: TARGET_MS.still,
    async prepare(page) {
      await addGame(page, jarNamed('Extremes'));
      await sleep(HINT_MS);
      return arrows(page);
    },
    // A Java game chooses its own handset.
    only: 'ruby',
  },
  {
    title: 'Maze, running',
    query: '&game=maze&seed=7',
    target: TARGET_MS.running,
    prepare: arrows,
  },
  {
    // In a sea that scrolls, the pause's plaque is the one change that can be told from the rest.
    title: 'Submarine, running',
    query: '&game=submarine&seed=7',
    target: TARGET_MS.running,
    prepare: () => Promise.resolve({ there: 'q', back: 'q', restMs: COUNT_IN_MS, strays: 0.5 }),
  },
];

function lcdOnDisplay(page: Page): Promise<Rect> {
  return page.locator('canvas').evaluate((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return {
      x: Math.round(screenX + x),
      y: Math.round(screenY + outerHeight - innerHeight + y),
      width: Math.round(width),
      height: Math.round(height),
    };
  });
}

async function timeScene(display: Display, url: string, scene: Scene): Promise<number[]> {
  const { args, ...options } = chromiumOptions();
  const context = await chromium.launchPersistentContext('', {
    ...options,
    headless: false,
    env: display.env,
    viewport: null,
    args: [
      ...args,
      // Or a bar that warns of Playwright's flags would take some of the window.
      '--test-type',
      `--app=${url}`,
      '--window-position=0,0',
      `--window-size=${VIEWPORT.width},${VIEWPORT.height}`,
    ],
  });
  try {
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await untilShown(page);
    const toggle = await scene.prepare(page);
    await sleep(SETTLE_MS);
    return await timeToggles(display, inset(await lcdOnDisplay(page), 1), toggle);
  } finally {
    await context.close();
  }
}

async function measure(display: Display, url: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scene of SCENES) {
    for (const { id, name } of SMALLEST_AND_LARGEST) {
      if (scene.only && scene.only !== id) continue;
      const times = await timeScene(display, `${url}?skin=${id}${scene.query}`, scene);
      rows.push({
        name: `Real key to pixels on ${name}, median: ${scene.title}`,
        cell: { scene: scene.title, column: name },
        result: percentile(times, 50),
        unit: 'ms',
        target: scene.target,
        isHeadline: id === DEFAULT_SETTINGS.handset,
      });
    }
  }
  return rows;
}

export async function windowRows(): Promise<Row[]> {
  if (!canOpenDisplay()) throw new Error('It needs Xvfb and xdotool.');
  return inTemporaryFolder(async (folder) => {
    const [display, server] = await Promise.all([Display.open(folder, VIEWPORT), startWebServer()]);
    try {
      return await measure(display, server.url);
    } finally {
      server.stop();
      await display.close();
    }
  });
}
