import { heading, paragraph, picture, row, type Block, type PageBlock } from '../ui/blocks';
import { keyHelp } from '../ui/key-help';
import type { Result } from '../kit/game';
import { labelOf, requireOption, type OptionValues } from '../kit/options';
import { betterFirst, formatPlace, summaryOf, type Board } from './records';
import type { Run } from './run';
import { STANDING_LABELS } from './run-data';
import { formatEntry, scoreOf } from './score';

/** A run that has ended, and what came of it. */
export interface Ending {
  run: Run;
  result: Result<OptionValues>;
  records: Record<string, Board>;
  /** In the top ten, from 1. */
  place: number | null;
}

function recordRows({ run: { game, data }, records, place }: Ending): Block[] {
  const { splitBy } = game.records;
  const listed = splitBy.at(-1) ?? splitBy[0];
  const { choices } = requireOption(game.options, listed);
  const own = choices.findIndex(({ value }) => value === data.options[listed]);
  // This run's line comes first, since a small screen has room for no other.
  const first = Math.max(0, own);
  return [...choices.slice(first), ...choices.slice(0, first)].map(({ value, label }) =>
    row(
      label,
      summaryOf(game, records, { ...data.options, [listed]: value }) ?? '-',
      place === 1 && value === data.options[listed],
    ),
  );
}

/** It names the options that all the rows under it share, since other choices have other records. */
function recordsHeading({ run: { game, data }, place }: Ending): Block {
  const shared = game.records.splitBy
    .slice(0, -1)
    .map((name) => labelOf(game.options, name, data.options));
  const news = place ? `${formatPlace(place)} best` : 'Records';
  const text = place === 1 ? ['New record!', ...shared].join(' ') : [news, ...shared].join(', ');
  return heading(text, shared.join(', '));
}

function challengeRows(run: Run): Block[] {
  const { toBeat, options } = run.data;
  if (!toBeat) return [];
  const { entry } = scoreOf(run);
  const isBeaten = entry !== null && betterFirst(entry, toBeat) < 0;
  return [row(isBeaten ? 'You beat' : 'To beat', formatEntry(run.game, toBeat, options), isBeaten)];
}

export function resultBlocks(ending: Ending): PageBlock[] {
  const { run, result } = ending;
  const standing = STANDING_LABELS[run.data.standing];
  return [
    picture(result.icon),
    ...result.facts.map(([label, value]) => row(label, value)),
    ...challengeRows(run),
    ...(standing ? [paragraph(`${standing} run: no record.`)] : []),
    recordsHeading(ending),
    ...recordRows(ending),
    heading('Keys'),
    keyHelp('0', 'Replay'),
    keyHelp('hash', 'Copy the score and the number. Dial it to play this game again'),
    keyHelp('call', run.game.rules.isRealTime ? 'Hold to rewind' : 'Take a turn back'),
  ];
}
