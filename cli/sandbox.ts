import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { shellWord, type Obstacle } from './obstacle';

// Chromium's last words.
const REFUSES_ROOT = /Running as root without --no-sandbox/;
const HAS_NO_SANDBOX = /SUID sandbox helper binary|No usable sandbox/;
const TRIAL_TIMEOUT_MS = 10_000;

/**
 * On Linux, Electron aborts rather than run with no sandbox, even to give its version. Only it can
 * tell: an AppArmor profile may allow this one binary what the rest of the system is denied.
 */
export function sandboxObstacle(electron: string): Obstacle | undefined {
  if (process.platform !== 'linux') return undefined;
  const { stderr } = spawnSync(electron, ['--version'], {
    encoding: 'utf8',
    timeout: TRIAL_TIMEOUT_MS,
  });
  if (REFUSES_ROOT.test(stderr)) {
    return {
      cause: 'Electron does not run as root',
      remedy: 'For the desktop app, start Candybar as an ordinary user.',
    };
  }
  if (!HAS_NO_SANDBOX.test(stderr)) return undefined;
  const helper = shellWord(path.join(path.dirname(electron), 'chrome-sandbox'));
  return {
    cause: 'This system does not let Electron make its sandbox',
    remedy: `For the desktop app, run this once: sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  };
}
