import { phrase, type Words } from '../../common/language/words';
import { CUES } from '../sound/cues';
import type { Stage, StageContext } from '../stage/stage';
import { paragraph, picture } from './blocks';
import type { Icon } from './icon';
import { ICONS } from './icons';
import { TextPage } from './text-page';

/** What a page needs to show a few words under a picture. */
export function notice(icon: Icon, message: Words) {
  return { blocks: [picture(icon), paragraph(message, 'centre')], isCentred: true };
}

function pageToAcknowledge(
  context: StageContext,
  title: Words,
  icon: Icon,
  message: Words,
  onDone: () => void,
): Stage {
  return new TextPage(context, {
    title,
    ...notice(icon, message),
    action: { label: phrase('OK'), choose: onDone },
    backLabel: '',
    onBack: onDone,
  });
}

/** A trouble that the player must read of before going on. */
export function alert(
  context: StageContext,
  title: Words,
  message: Words,
  onDone: () => void,
): Stage {
  context.play(CUES.alert);
  return pageToAcknowledge(context, title, ICONS.warning, message, onDone);
}

/** Says that something went well. */
export function announcement(context: StageContext, message: Words, onDone: () => void): Stage {
  return pageToAcknowledge(context, phrase('news|Done'), ICONS.about, message, onDone);
}
