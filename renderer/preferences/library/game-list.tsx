// A `select` cannot be virtual or hold pictures. The list has the focus and the keys, not its rows.
/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus */
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { Star } from 'lucide-react';
import { memo, useCallback, useEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import { t } from '../../../common/language/words';
import type { LibraryEntry } from '../../../common/library/entry';
import { GameIcon } from './pixels';
import { labelOfTime, titleOf } from './words';

const ROW_HEIGHT = 60;
const SPARE_ROWS = 6;

const optionIdOf = ({ id }: LibraryEntry) => `library-${id}`;

/** It has no words of its own, so it need not follow the language. */
const Names = memo(function Names({ game, build }: { game: LibraryEntry; build?: string }) {
  return (
    <>
      <GameIcon game={game} />
      <span className="library-names">
        <strong dir="auto">{titleOf(game)}</strong>{' '}
        <small>
          {build && <bdi className="library-build">{build}</bdi>} <bdi>{game.vendor}</bdi>
        </small>
      </span>
    </>
  );
});

function Marks({ game }: { game: LibraryEntry }) {
  return (
    <span className="library-marks">
      <span>
        {game.isWaiting && <span className="library-waiting">{t('Paused')}</span>}{' '}
        {game.isFavourite && <Star size={14} role="img" aria-label={t('mark|Favourite')} />}
      </span>{' '}
      {game.playedMs > 0 && <small>{labelOfTime(game.playedMs)}</small>}
    </span>
  );
}

interface GameListProps {
  ref: RefObject<HTMLDivElement | null>;
  games: readonly LibraryEntry[];
  builds: ReadonlyMap<string, string>;
  selected: LibraryEntry;
  onSelect: (game: LibraryEntry) => void;
  /** By a click. */
  onPick: (game: LibraryEntry) => void;
  /** By Enter or a double click. */
  onOpen: (game: LibraryEntry) => void;
  onRemove: (game: LibraryEntry) => void;
}

/** One tab stop. Only the rows in view exist, and the selected one, which a screen reader is on. */
export function GameList({ ref, games, builds, selected, ...on }: GameListProps) {
  const at = games.indexOf(selected);
  const firstClicked = useRef<string>(undefined);
  // oxlint-disable-next-line react/incompatible-library -- Nothing memoizes what it returns.
  const rows = useVirtualizer({
    count: games.length,
    getScrollElement: () => ref.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: SPARE_ROWS,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), at])].toSorted((a, b) => a - b),
      [at],
    ),
  });

  const selectedId = optionIdOf(selected);
  useEffect(() => {
    document.getElementById(selectedId)?.scrollIntoView({ block: 'nearest' });
  }, [selectedId]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT));
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page };
    const step = new Map(Object.entries({ ...steps, Home: -at, End: games.length })).get(event.key);
    if (step !== undefined) {
      const next = games[Math.max(0, Math.min(games.length - 1, at + step))] ?? selected;
      on.onSelect(next);
      document.getElementById(optionIdOf(next))?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' && !event.repeat) on.onOpen(selected);
    else if (event.key === 'Delete' && !event.repeat) on.onRemove(selected);
    else return;
    event.preventDefault();
  }

  /** A double click may have begun on a question that has since closed. */
  function onClick(game: LibraryEntry, clicks: number): void {
    if (clicks <= 1) on.onPick(game);
    else if (firstClicked.current === game.id) on.onOpen(game);
    firstClicked.current = clicks <= 1 ? game.id : undefined;
  }

  return (
    <div
      ref={ref}
      className="library-list"
      role="listbox"
      aria-label={t('Games')}
      aria-activedescendant={selectedId}
      tabIndex={0}
      data-home
      onKeyDown={onKeyDown}
      onBlur={() => (firstClicked.current = undefined)}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const game = games[index];
          return (
            game && (
              <div
                key={game.id}
                id={optionIdOf(game)}
                role="option"
                aria-selected={index === at}
                aria-posinset={index + 1}
                aria-setsize={games.length}
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={({ detail }) => onClick(game, detail)}
              >
                <Names game={game} build={builds.get(game.id)} /> <Marks game={game} />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
