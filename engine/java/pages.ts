// The phone's own pages round a MIDlet.
import type { KeyEvent, Stage, StageContext } from '../stage/stage';
import { paragraph, picture } from '../ui/blocks';
import { Confirmation } from '../ui/confirmation';
import type { Icon } from '../ui/icon';
import { ICONS } from '../ui/icons';
import { keyHelp } from '../ui/key-help';
import { List } from '../ui/list';
import { TextPage } from '../ui/text-page';
import { faultBlocks } from './faults';

type Actions<Name extends string> = Record<Name, () => void>;

export function pauseMenu(
  context: StageContext,
  { resume, replay, restart, exit }: Actions<'resume' | 'replay' | 'restart' | 'exit'>,
): Stage {
  return new List(context, {
    title: 'Paused, not saved',
    backLabel: 'Resume',
    onBack: resume,
    items: [
      { label: 'Resume', detail: 'Back to the game', icon: ICONS.resume, choose: resume },
      { label: 'Replay', detail: 'Watch, or save a GIF', icon: ICONS.film, choose: replay },
      { label: 'Restart', detail: 'From its title screen', icon: ICONS.newGame, choose: restart },
      { label: 'Exit', detail: 'Waits until you quit', icon: ICONS.exit, choose: exit },
    ],
  });
}

export function restartQuestion(
  context: StageContext,
  title: string,
  { keep, restart }: Actions<'keep' | 'restart'>,
): Stage {
  return new Confirmation(context, {
    title: 'Start again?',
    message: `${title} is waiting. Only what it saved itself would be kept.`,
    safe: { label: 'Keep', choose: keep },
    risky: { label: 'Restart', choose: restart },
  });
}

export function faultPage(
  context: StageContext,
  title: string,
  thrown: string,
  { goOn, pause }: Actions<'goOn' | 'pause'>,
): Stage {
  return new TextPage(context, {
    title: 'Game fault',
    blocks: faultBlocks(title, 'hit a fault, but may play on', thrown),
    action: { label: 'Go on', choose: goOn },
    backLabel: 'Menu',
    onBack: pause,
  });
}

interface Ending extends Actions<'again' | 'exit' | 'rewind'> {
  title: string;
  icon: Icon;
  /** What kept it from starting. */
  failure: string | null;
  /** What it threw as it ended. */
  lastFault: string | undefined;
}

function blocksOf({ title, icon, failure, lastFault }: Ending) {
  if (failure !== null) return faultBlocks(title, 'could not start', failure);
  const words = lastFault
    ? faultBlocks(title, 'hit a fault, and has ended', lastFault)
    : [picture(icon), paragraph(`${title} has ended.`, 'centre')];
  return [...words, keyHelp('call', 'Rewind')];
}

/** After a MIDlet has ended itself, or failed to start. */
export class EndPage extends TextPage {
  constructor(
    context: StageContext,
    private readonly ending: Ending,
  ) {
    super(context, {
      title: ending.failure === null ? 'The end' : 'Cannot start',
      blocks: blocksOf(ending),
      isCentred: true,
      action: { label: 'Again', choose: ending.again },
      backLabel: 'Exit',
      onBack: ending.exit,
    });
  }

  override key(event: KeyEvent): void {
    if (event.key === 'call' && event.action === 'press') this.ending.rewind();
    else super.key(event);
  }
}
