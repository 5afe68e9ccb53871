// The scores beside the board, on mono.
import { t } from '../../../../common/language/words';
import { BLACK, WHITE } from '../../../gfx/colour';
import { inset, rect, splitLeft, splitTop, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { drawIcon } from '../../../ui/icon';
import type { Player } from '../../../kit/players';
import { BOMB, FLAGS, MINE } from './art';
import { canBomb, flagBearerOf, isPhoneToMove, minesLeft, outcomeOf } from '../rules/standing';
import { seatOf, type DuelState } from '../rules/state';

const FLAG_HEIGHT = 14;
const CARD_HEIGHT = 20;

function shortNameOf({ opponent }: DuelState, player: Player): string {
  if (opponent === 'human') return t('short|P{player}', { player });
  return player === 1 ? t('You') : t('short rival|Phone');
}

/** Player 1's card is solid and player 2's hollow, as their flags are. */
function drawCard(screen: Screen, state: DuelState, player: Player, card: Rect): void {
  const { caption, title } = screen.fonts;
  const colour = player === 1 ? WHITE : BLACK;
  fillBox(screen, card, BLACK, 1);
  if (player === 2) screen.fillRect(inset(card, 1), WHITE);
  const [name, line] = splitTop(inset(card, 3, 2), 7);
  screen.text(shortNameOf(state, player), name, { font: caption, colour });
  screen.text(String(state.scores[seatOf(player)]), line, { font: title, colour, align: 'right' });
  if (!state.bombs[seatOf(player)]) return;
  const pocket = rect(line.x - 1, line.y - 1, 9, 9);
  screen.fillRect(pocket, WHITE);
  drawIcon(screen, BOMB, pocket);
}

export function drawSidePanel(screen: Screen, state: DuelState, panel: Rect): void {
  const style = { font: screen.fonts.caption, colour: BLACK };
  const [corner, cards] = splitTop(panel, FLAG_HEIGHT);
  const [first, rest] = splitTop(cards, CARD_HEIGHT + 1);
  const [second, foot] = splitTop(rest, CARD_HEIGHT + 1);
  const bearer = flagBearerOf(state);
  const [label, flag] = splitLeft(corner, corner.width - FLAG_HEIGHT + 2);
  drawIcon(screen, FLAGS[bearer], flag);
  if (!isPhoneToMove(state) && !outcomeOf(state))
    screen.text(canBomb(state) ? '#' : t('short|Dig'), label, style);
  drawCard(screen, state, 1, { ...first, height: CARD_HEIGHT });
  drawCard(screen, state, 2, { ...second, height: CARD_HEIGHT });
  if (foot.height < screen.fonts.item.capHeight) return;
  const [mine, count] = splitLeft(inset(foot, 2, 0), 9);
  drawIcon(screen, MINE, mine);
  screen.text(String(minesLeft(state)), count, {
    ...style,
    font: screen.fonts.item,
    align: 'right',
  });
}
