import { useEffect, useMemo, type MouseEvent } from 'react';
import { phrase, t, type Words } from '../../../common/language/words';
import type { LibraryEntry } from '../../../common/library/entry';
import { chooseGames } from '../../add-games';
import { useObservable } from '../../view/use-observable';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import type { SectionProps } from '../model';
import { LiveGames } from './live-games';
import { Shelf } from './shelf';
import { isolated, titleOf } from './words';
import './library.css';
import './list.css';
import './details.css';

/** The first click may have put something else under the pointer, such as the answer to Remove. */
function dropSecondClick(event: MouseEvent): void {
  const { detail, target } = event;
  if (detail <= 1 || (target instanceof Element && target.closest('[role="option"]'))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function LibrarySection({ model }: SectionProps) {
  const { host } = model;
  const live = useMemo(() => new LiveGames(host), [host]);
  useEffect(() => live.follow(), [live]);
  const { games, trouble } = useObservable(live);
  const [outcome, attempt] = useOutcome();

  async function remove(game: LibraryEntry, saves: 'keep' | 'erase'): Promise<Words> {
    await live.remove(game.id, saves);
    const title = isolated(titleOf(game));
    return saves === 'keep'
      ? phrase('{title} is removed, and its saves are kept.', { title })
      : phrase('{title} is removed, and its saves are erased.', { title });
  }

  return (
    <div className="library" onClickCapture={dropSecondClick}>
      {games && (
        <Shelf
          model={model}
          games={games}
          onAdd={() => chooseGames(host)}
          onChange={({ id }, change) => attempt(() => live.change(id, change))}
          onRemove={(game, saves) => attempt(() => remove(game, saves))}
        />
      )}
      {!games && !trouble && (
        <p className="library-empty library-quiet">{t('Reading your games…')}</p>
      )}
      <OutcomeNote {...(trouble ? { text: trouble, failed: true } : outcome)} />
    </div>
  );
}
