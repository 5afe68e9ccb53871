import { Phrase, phrase, t } from '../../common/language/words';
import type { Game } from '../kit/game';
import { requireOption } from '../kit/options';
import { formatPlace, optionsOfBoard, type Board } from '../session/records';
import type { Stage } from '../stage/stage';
import { formatClock } from '../base/time';
import { notice } from '../ui/alert';
import { heading, picture, row, type Block } from '../ui/blocks';
import { Confirmation } from '../ui/confirmation';
import { List, type ListItem } from '../ui/list';
import { TextPage } from '../ui/text-page';
import { formatDate } from './calendar';
import { PHONE_ICONS } from './icons';
import type { InstalledGame } from './installed-games';
import type { PhoneContext } from './phone-context';

const HOUR_MS = 60 * 60 * 1000;

function formatSpan(ms: number): string {
  if (ms < HOUR_MS) return formatClock(ms);
  const hours = Math.floor(ms / HOUR_MS);
  const minutes = Math.floor((ms % HOUR_MS) / 60_000);
  return t('{hours} h {minutes} min', { hours, minutes });
}

function sumOf(boards: readonly Board[], field: 'played' | 'won' | 'playedMs'): number {
  return boards.reduce((total, board) => total + board[field], 0);
}

function playedIn(boards: readonly Board[]): Phrase {
  if (boards.length === 0) return phrase('records|None yet');
  return phrase('{played} played', { played: sumOf(boards, 'played') });
}

/** Play for a score is mostly not there to be won, so its wins show only once there are any. */
function totalsOf({ records }: Game, boards: readonly Board[]): Block[] {
  const won = sumOf(boards, 'won');
  return [
    row(phrase('records|Played'), String(sumOf(boards, 'played'))),
    ...(won > 0 || !records.ranking ? [row(phrase('records|Won'), String(won))] : []),
    row(phrase('Time'), new Phrase(() => formatSpan(sumOf(boards, 'playedMs')))),
  ];
}

type NamedBoard = readonly [name: string, board: Board];

function boardBlocks(game: Game, [name, board]: NamedBoard): Block[] {
  const { ranking } = game.records;
  const options = optionsOfBoard(game, name);
  const places = board.top.map((entry, index) =>
    row(
      new Phrase(() => `${formatPlace(index + 1)}  ${String(ranking?.format(entry, options))}`),
      new Phrase(() => formatDate(new Date(entry.date))),
    ),
  );
  const topTen = places.length > 0 ? [heading(phrase('Top ten')), ...places] : [];
  return [picture(game.icon), ...totalsOf(game, [board]), ...topTen];
}

/** A line for each choice of the first of `splitBy` that has been played. It opens the next, or the board. */
function modeItems(
  phone: PhoneContext,
  game: Game,
  boards: readonly NamedBoard[],
  [option, ...rest]: readonly string[],
  onBack: () => void,
): ListItem[] {
  if (option === undefined) return [];
  return requireOption(game.options, option).choices.flatMap(({ value, label, icon }) => {
    const own = boards.filter(([name]) => optionsOfBoard(game, name)[option] === value);
    const [first] = own;
    if (!first) return [];
    const showPage = () => phone.enter(page);
    const page: Stage =
      rest.length > 0
        ? new List(phone, {
            title: label,
            items: modeItems(phone, game, own, rest, showPage),
            onBack,
          })
        : new TextPage(phone, { title: label, blocks: boardBlocks(game, first), onBack });
    const detail = playedIn(own.map(([, board]) => board));
    return { label, detail, icon: icon ?? game.icon, choose: showPage };
  });
}

function clearing(
  phone: PhoneContext,
  { game, save }: InstalledGame,
  from: Stage,
  onCleared: () => void,
) {
  const clear = () => {
    save.update({ records: {} });
    onCleared();
  };
  return new Confirmation(phone, {
    title: phrase('Clear records?'),
    message: phrase('All the records of {game} will be gone for good.', { game: game.title }),
    safe: { label: phrase('Keep'), choose: () => phone.enter(from) },
    risky: { label: phrase('records|Clear'), choose: clear },
  });
}

function gameRecords(phone: PhoneContext, installed: InstalledGame, onBack: () => void): Stage {
  const { game, save } = installed;
  const { title } = game;
  const boards = Object.entries(save.value.records);
  if (boards.length === 0) {
    const page = notice(game.icon, phrase('No records yet. Finish a game to set one.'));
    return new TextPage(phone, { ...page, title, onBack });
  }

  const showList = () => phone.enter(list);
  const totals = [picture(game.icon), ...totalsOf(game, Object.values(save.value.records))];
  const items = [
    ...modeItems(phone, game, boards, game.records.splitBy, showList),
    {
      label: phrase('Totals'),
      detail: phrase('Of all modes'),
      icon: PHONE_ICONS.records,
      choose: () => phone.enter(new TextPage(phone, { title, blocks: totals, onBack: showList })),
    },
    {
      label: phrase('records|Clear'),
      detail: phrase('Start afresh'),
      icon: PHONE_ICONS.clear,
      choose: () => phone.enter(clearing(phone, installed, list, onBack)),
    },
  ];
  const list: Stage = new List(phone, { title, items, onBack });
  return list;
}

export function recordsList(phone: PhoneContext, onBack: () => void): Stage {
  const items = phone.games.map((installed) => ({
    label: installed.game.title,
    icon: installed.game.icon,
    get detail() {
      return playedIn(Object.values(installed.save.value.records));
    },
    choose: () => phone.enter(gameRecords(phone, installed, () => phone.enter(list))),
  }));
  const list: Stage = new List(phone, { title: phrase('Records'), items, onBack });
  return list;
}
