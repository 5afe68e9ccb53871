import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { buildLabelsOf } from '../../../common/library/builds';
import type { EntryChange, LibraryEntry } from '../../../common/library/entry';
import { useObservable } from '../../view/use-observable';
import type { SectionProps } from '../model';
import { EVERYTHING, gamesToShow, type Browsing } from './browsing';
import { Details } from './details';
import { EmptyLibrary, NoMatch } from './empty';
import { GameList } from './game-list';
import { RemoveQuestion } from './remove-question';
import { Toolbar } from './toolbar';
import { useSelection } from './use-selection';
import { labelOfCount } from './words';

/** As in the style sheets. The list and the details then take turns. */
const isNarrow = () => matchMedia('(width < 700px)').matches;

/** Gives the focus a home whenever `view` changes and takes away what had it. */
function useFocusHome(view: string) {
  const root = useRef<HTMLDivElement>(null);
  const lastView = useRef(view);
  useLayoutEffect(() => {
    if (lastView.current === view) return;
    lastView.current = view;
    const { activeElement, body } = document;
    if (activeElement !== body && activeElement?.checkVisibility()) return;
    const homes = root.current?.querySelectorAll<HTMLElement>('[data-home]') ?? [];
    [...homes].find((home) => home.checkVisibility())?.focus();
  }, [view]);
  return root;
}

interface ShelfProps extends SectionProps {
  games: readonly LibraryEntry[];
  onAdd: () => void;
  onChange: (game: LibraryEntry, change: EntryChange) => void;
  onRemove: (game: LibraryEntry, saves: 'keep' | 'erase') => void;
}

/** The games, beside the details of the one that is selected. */
export function Shelf({ model, games, onAdd, onChange, onRemove }: ShelfProps) {
  const [browsing, setBrowsing] = useState(EVERYTHING);
  const { tag } = useObservable(model.settings.language);
  const shown = useMemo(() => gamesToShow(games, browsing, tag), [games, browsing, tag]);
  const builds = buildLabelsOf(games);
  const [selected, select] = useSelection(shown);
  const [openId, setOpenId] = useState<string>();
  const [doomed, setDoomed] = useState<LibraryEntry>();
  const isOpen = selected !== undefined && selected.id === openId;
  const root = useFocusHome([selected?.id, isOpen, games.length > 0].join());
  const list = useRef<HTMLDivElement>(null);

  function browse(change: Partial<Browsing>): void {
    setBrowsing({ ...browsing, ...change });
    select(null);
    list.current?.scrollTo({ top: 0 });
  }

  function pick(game: LibraryEntry): void {
    select(game);
    if (isNarrow()) setOpenId(game.id);
  }

  const showAll = () => browse({ ...EVERYTHING, order: browsing.order });
  const isFiltered = shown.length < games.length;
  return (
    <div ref={root} className="library-shelf" data-open={isOpen || undefined}>
      {games.length === 0 ? (
        <EmptyLibrary onAdd={onAdd} />
      ) : (
        <>
          <Toolbar
            browsing={browsing}
            onBrowse={browse}
            onLeaveSearch={() => list.current?.focus()}
            onAdd={onAdd}
          />
          {/* Spoken for a search, but not for each of a thousand games that are being added. */}
          <p className="library-count" aria-live={isFiltered ? 'polite' : 'off'}>
            {labelOfCount(shown.length, games.length)}
          </p>
          {!selected && <NoMatch isSearch={browsing.query.trim() !== ''} onReset={showAll} />}
        </>
      )}
      {selected && (
        <>
          <GameList
            ref={list}
            games={shown}
            builds={builds}
            selected={selected}
            onSelect={select}
            onPick={pick}
            onOpen={(game) => (isNarrow() ? pick(game) : model.host.playGame(game.id))}
            onRemove={setDoomed}
          />
          <Details
            key={selected.id}
            model={model}
            game={selected}
            build={builds.get(selected.id)}
            onChange={(change) => onChange(selected, change)}
            onRemove={() => setDoomed(selected)}
            onUse={() => select(selected)}
            onBack={() => setOpenId(undefined)}
          />
        </>
      )}
      {doomed && (
        <RemoveQuestion
          game={doomed}
          build={builds.get(doomed.id)}
          sharesProgress={games.some(({ id, suite }) => suite === doomed.suite && id !== doomed.id)}
          onRemove={(saves) => onRemove(doomed, saves)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}
