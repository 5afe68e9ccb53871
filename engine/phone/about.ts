import { version } from '../../package.json';
import type { Stage, StageContext } from '../stage/stage';
import { heading, paragraph, picture, row } from '../ui/blocks';
import { keyHelp } from '../ui/key-help';
import { TextPage } from '../ui/text-page';
import { SWEET } from './icons';

const BLOCKS = [
  picture(SWEET),
  row('Candybar', version),
  paragraph('A phone from 2004, with its games. Free under the MIT licence.'),
  heading('In any game'),
  keyHelp('call', 'Rewind, or take a turn back'),
  keyHelp('end', 'Back to the idle screen. The game waits'),
  heading('Dial a game'),
  paragraph('Every result has a number. Dial it on the idle screen to get the same game.'),
];

export function aboutPage(context: StageContext, onBack: () => void): Stage {
  return new TextPage(context, { title: 'About', blocks: BLOCKS, onBack });
}
