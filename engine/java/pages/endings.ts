// What the phone shows when a MIDlet throws, or ends.
import { phrase } from '../../../common/language/words';
import type { KeyEvent, Stage, StageContext } from '../../stage/stage';
import { paragraph, picture } from '../../ui/blocks';
import type { Icon } from '../../ui/icon';
import { keyHelp } from '../../ui/key-help';
import { TextPage } from '../../ui/text-page';
import { faultBlocks } from '../faults';

type Actions<Name extends string> = Record<Name, () => void>;

export function faultPage(
  context: StageContext,
  title: string,
  thrown: string,
  { goOn, pause }: Actions<'goOn' | 'pause'>,
): Stage {
  return new TextPage(context, {
    title: phrase('Game fault'),
    blocks: faultBlocks(title, phrase('{title} hit a fault, but may play on.', { title }), thrown),
    action: { label: phrase('after a fault|Go on'), choose: goOn },
    backLabel: phrase('Menu'),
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
  if (failure !== null)
    return faultBlocks(title, phrase('{title} could not start.', { title }), failure);
  const words = lastFault
    ? faultBlocks(title, phrase('{title} hit a fault, and has ended.', { title }), lastFault)
    : [picture(icon), paragraph(phrase('{title} has ended.', { title }), 'centre')];
  return [...words, keyHelp('call', phrase('Rewind'))];
}

/** After a MIDlet has ended itself, or failed to start. */
export class EndPage extends TextPage {
  constructor(
    context: StageContext,
    private readonly ending: Ending,
  ) {
    super(context, {
      title: ending.failure === null ? phrase('The end') : phrase('Cannot start'),
      blocks: blocksOf(ending),
      isCentred: true,
      action: { label: phrase('Again'), choose: ending.again },
      backLabel: phrase('Exit'),
      onBack: ending.exit,
    });
  }

  override key(event: KeyEvent): void {
    if (event.key === 'call' && event.action === 'press') this.ending.rewind();
    else super.key(event);
  }
}
