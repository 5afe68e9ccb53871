// A walk through the phone's pages round a Java game. Its tests fake `setTimeout` and `performance`.
import type { PhoneKey } from '../../common/keys';
import { PATHS } from '../../common/library/paths';
import type { Phone } from '../../engine/phone/phone';
import { tinyIn3d } from './altered-jars';
import { phoneOn, testGame } from './library-rig';

type Visit = (name: string, phone: Phone) => void;

const SETTINGS_ROWS = 6;

async function playing(visit: Visit, jar?: Uint8Array) {
  const rig = await phoneOn();
  const game = testGame('Tiny', jar);
  await rig.play(game);
  const see = async (name: string, ...keys: PhoneKey[]) => {
    await rig.tap(...keys);
    visit(name, rig.phone);
  };
  return { ...rig, id: game.facts.id, see };
}

async function tourMenu(visit: Visit): Promise<void> {
  const { see, tap } = await playing(visit);
  await see('pause', 'end');
  await see('no slots', 'down', 'down', 'fire');
  await see('pause, further', 'fire', 'down', 'down');
  await see('speed', 'fire');
  await see('settings 1', 'softRight', 'down', 'fire');
  for (let row = 2; row <= SETTINGS_ROWS; row++) await see(`settings ${row}`, 'down');
  await tap('down', 'right');
  await see('restart now', 'softRight');
  await see('pause, last', 'fire', 'down', 'down');
  await see('start again', 'up', 'fire');
}

async function tourSlots(visit: Visit): Promise<void> {
  const { see, hit, tap } = await playing(visit);
  for (const hotkey of ['quickLoad', 'quickSave', 'fastForward'] as const) await hit(hotkey);
  await see('save', 'end', 'down', 'fire');
  await see('save over', 'fire', 'fire', 'left', 'fire');
  await see('load', 'fire', 'softRight', 'down', 'fire');
  await see('load, next', 'fire', 'end', 'down', 'down', 'fire', 'left');
  await see('load, last', 'left');
  await tap('fire');
}

async function tourEndings(visit: Visit): Promise<void> {
  const { see, tap, locker, id, kill } = await playing(visit);
  await see('fault', '1');
  await see('end', 'fire', '0');
  await tap('fire', 'end');
  locker.files.set(PATHS.waiting(id), new Uint8Array(9));
  const next = await kill();
  await next.wait(0);
  visit('damage', next.phone);
  const lacking = await playing(visit, tinyIn3d());
  await lacking.see('cannot start');
}

export const TOURS = { menu: tourMenu, slots: tourSlots, endings: tourEndings };
