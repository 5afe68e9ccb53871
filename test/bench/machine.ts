import os from 'node:os';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/chromium';

async function chromiumVersion(): Promise<string> {
  const browser = await chromium.launch(chromiumOptions());
  const version = browser.version();
  await browser.close();
  return version;
}

export async function describeMachine(): Promise<string> {
  return [
    os.cpus()[0]?.model.trim() ?? 'Unknown processor',
    `${os.availableParallelism()} cores`,
    `${os.type()} ${os.arch()}`,
    `Node ${process.versions.node}`,
    `Chromium ${await chromiumVersion()}`,
  ].join(', ');
}
