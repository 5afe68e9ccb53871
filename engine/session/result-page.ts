import { listed, phrase, sentences, t } from '../../common/language/words';
import {
  heading,
  NO_VALUE,
  paragraph,
  picture,
  row,
  type Block,
  type PageBlock,
} from '../ui/blocks';
import { keyHelp } from '../ui/key-help';
import type { Result } from '../kit/game';
import { labelOf, requireOption, type OptionValues } from '../kit/options';
import { betterFirst, newsOfPlace, summaryOf, type Board } from './records';
import type { Run } from './run';
import { MARKS } from './run-data';
import { formatEntry, scoreOf } from './score';

/** A run that has ended, and what came of it. */
export interface Ending {
  run: Run;
  result: Result<OptionValues>;
  records: Record<string, Board>;
  /** In the top ten, from 1. */
  place: number | null;
}

function recordRows({ run: { game, data }, records, place }: Ending): PageBlock[] {
  const { splitBy } = game.records;
  const option = splitBy.at(-1) ?? splitBy[0];
  const { choices } = requireOption(game.options, option);
  const own = choices.findIndex(({ value }) => value === data.options[option]);
  // This run's line comes first, since a small screen has room for no other.
  const first = Math.max(0, own);
  return [...choices.slice(first), ...choices.slice(0, first)].map(
    ({ value, label }) =>
      () =>
        row(
          label,
          summaryOf(game, records, { ...data.options, [option]: value }) ?? NO_VALUE,
          place === 1 && value === data.options[option],
        ),
  );
}

/** It names the options that all the rows under it share, since other choices have other records. */
function recordsHeading({ run: { game, data }, place }: Ending): Block {
  const shared = game.records.splitBy
    .slice(0, -1)
    .map((name) => labelOf(game.options, name, data.options));
  const options = listed(shared);
  if (place === 1) return heading(sentences(t('New record!'), options), options);
  const news = place ? newsOfPlace(place) : t('Records');
  return heading(options ? t('records|{news}, {options}', { news, options }) : news, options);
}

function challengeRows(run: Run): PageBlock[] {
  const { toBeat, options } = run.data;
  if (!toBeat) return [];
  const { entry } = scoreOf(run);
  const isBeaten = entry !== null && betterFirst(entry, toBeat) < 0;
  const label = isBeaten ? phrase('You beat') : phrase('To beat');
  return [() => row(label, formatEntry(run.game, toBeat, options), isBeaten)];
}

export function resultBlocks(ending: Ending): PageBlock[] {
  const { run, result } = ending;
  const mark = MARKS[run.data.standing];
  return [
    picture(result.icon),
    ...result.facts.map(([label, value]) => row(label, value)),
    ...challengeRows(run),
    ...(mark ? [paragraph(mark.verdict)] : []),
    () => recordsHeading(ending),
    ...recordRows(ending),
    heading(phrase('Keys')),
    keyHelp('0', phrase('Replay')),
    keyHelp('hash', phrase('Copy the score and the number. Dial it to play this game again')),
    keyHelp(
      'call',
      run.game.rules.isRealTime ? phrase('Hold to rewind') : phrase('Take a turn back'),
    ),
  ];
}
