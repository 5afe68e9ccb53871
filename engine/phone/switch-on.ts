// Where the phone opens: in what its address asks for, in a game that was open, or at its boot.
import { messageOf } from '../../common/errors';
import { phrase } from '../../common/language/words';
import { parseSeed } from '../../common/seed';
import { CoverStage } from '../session/cover-stage';
import { toBeatIn } from '../session/score';
import { askIfRunWaits } from '../session/waiting-run';
import { announcement } from '../ui/alert';
import { BOOT } from './boot';
import { ring } from './calling';
import { requireGame, type InstalledGame } from './installed-games';
import type { JavaContext } from './java-games';
import type { LibraryLink } from './library-link';
import type { Launch, PhoneStartup } from './port';
import type { PhoneScreens } from './screens';

interface Starting extends JavaContext {
  readonly java: LibraryLink;
  readonly screens: PhoneScreens;
  showIdle(): void;
}

function reopen(phone: Starting): void {
  const { openGame } = phone.settings;
  if (openGame) return phone.java.open(openGame.id, () => phone.showIdle(), true);
  const waiting = phone.games.filter(({ save }) => save.value.run);
  const open = waiting.find(({ save }) => save.value.isOpen);
  if (open) phone.open(open).reopen();
  else if (waiting.length > 0) phone.screens.enterIdle();
  else
    phone.enter(
      new CoverStage(phone, BOOT, phrase('phone|Starting'), () => phone.screens.enterIdle()),
    );
}

function ringFromLink(phone: Starting, dial: string): void {
  const [digits = ''] = dial.split(/x/i, 1);
  ring(phone, digits.replaceAll(/\D/g, ''), toBeatIn(dial), () => reopen(phone));
}

function startGame(phone: Starting, id: string, typedSeed: string | null): void {
  // The address may have named a handset, which must not give way to the one before a Java game.
  if (phone.settings.openGame) phone.changeSettings({ openGame: null });
  let installed: InstalledGame;
  let seed: number;
  try {
    installed = requireGame(phone.games, id);
    seed = typedSeed === null ? phone.newSeed() : parseSeed(typedSeed);
  } catch (error) {
    return phone.tell([messageOf(error)], () => reopen(phone));
  }
  askIfRunWaits(phone, installed.game, installed.save.value, {
    replace: () => phone.open(installed).play({}, seed),
    keep: () => phone.open(installed).reopen(),
  });
}

function openAt(phone: Starting, launch: Launch | null): void {
  if (!launch) reopen(phone);
  else if ('dial' in launch) ringFromLink(phone, launch.dial);
  else startGame(phone, launch.game, launch.seed);
}

export function switchOn(phone: Starting, { news, launch }: PhoneStartup): void {
  if (news) phone.enter(announcement(phone, news, () => openAt(phone, launch)));
  else openAt(phone, launch);
}
