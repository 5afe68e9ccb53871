import { CUES } from '../sound/cues';
import type { Stage, StageContext } from '../stage/stage';
import { paragraph, picture } from './blocks';
import type { Icon } from './icon';
import { ICONS } from './icons';
import { TextPage } from './text-page';

/** What a page needs to show a few words under a picture. */
export function notice(icon: Icon, message: string) {
  return { blocks: [picture(icon), paragraph(message, 'centre')], isCentred: true };
}

/** Something that the player must read before going on. */
export function alert(
  context: StageContext,
  title: string,
  message: string,
  onDone: () => void,
): Stage {
  context.play(CUES.alert);
  return new TextPage(context, {
    title,
    ...notice(ICONS.warning, message),
    action: { label: 'OK', choose: onDone },
    backLabel: '',
    onBack: onDone,
  });
}
