import { phrase } from '../../common/language/words';
import { version } from '../../package.json';
import type { Stage, StageContext } from '../stage/stage';
import { heading, paragraph, picture, row } from '../ui/blocks';
import { keyHelp } from '../ui/key-help';
import { TextPage } from '../ui/text-page';
import { SWEET } from './icons';

const BLOCKS = [
  picture(SWEET),
  row('Candybar', version),
  paragraph(phrase('A phone from 2004, with its games. Free under the MIT licence.')),
  heading(phrase('In any game')),
  keyHelp('call', phrase('Rewind, or take a turn back')),
  keyHelp('end', phrase('Back to the idle screen. The game waits')),
  heading(phrase('Dial a game')),
  paragraph(phrase('Every result has a number. Dial it on the idle screen to get the same game.')),
];

export function aboutPage(context: StageContext, onBack: () => void): Stage {
  return new TextPage(context, { title: phrase('phone menu|About'), blocks: BLOCKS, onBack });
}
