import { ChevronLeft, Gamepad2, Play, Star } from 'lucide-react';
import { t } from '../../../common/language/words';
import { optionsOf, type EntryChange, type LibraryEntry } from '../../../common/library/entry';
import { labelOfSize } from '../../../common/library/game-options';
import { useObservable } from '../../view/use-observable';
import { Button } from '../controls/button';
import { labelOfDate } from '../dates';
import type { SectionProps } from '../model';
import { GameSettings } from './game-settings';
import { GameIcon, Pixels } from './pixels';
import { Slots } from './slots';
import { useKeepsakes } from './use-keepsakes';
import { labelOfBytes, labelOfTime, titleOf } from './words';

/** The commonest screens fit it whole: 240×320 either way up, and 128×160 twice. */
const PICTURE_BOX = { width: 320, height: 320 };
const LARGE_ICON_BOX = { width: 128, height: 128 };

function Facts({ game }: { game: LibraryEntry }) {
  const facts = [
    [t('Time played'), game.playedMs > 0 ? labelOfTime(game.playedMs) : t('time played|None yet')],
    [
      t('Last played'),
      game.playedAt === null ? t('last played|Never') : labelOfDate(game.playedAt),
    ],
    [t('Version'), game.version],
    [t('Screen'), labelOfSize(optionsOf(game).screen)],
    [t('file|Size'), labelOfBytes(game.jarBytes)],
    [t('File'), game.fileName],
  ];
  return (
    <dl>
      {facts.map(([name, fact], row) => (
        <div key={row}>
          <dt>{name}</dt>
          <dd>
            <bdi>{fact || t('Not given')}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface DetailsProps extends SectionProps {
  game: LibraryEntry;
  build?: string;
  onChange: (change: EntryChange) => void;
  onRemove: () => void;
  onBack: () => void;
  /** The player has turned to it, so it must not give way to a game that is added. */
  onUse: () => void;
}

export function Details({ model, game, build, onChange, onRemove, onBack, onUse }: DetailsProps) {
  const { host } = model;
  const keepsakes = useKeepsakes(host.library, game);
  const handsets = useObservable(model.settings.handsets);
  return (
    <section
      className="library-details"
      aria-labelledby="library-title"
      onFocusCapture={onUse}
      onPointerDownCapture={onUse}
    >
      <button type="button" className="library-back" onClick={onBack}>
        <ChevronLeft size={18} /> {t('library|All games')}
      </button>
      <div className="library-heading">
        <GameIcon game={game} />
        <div>
          <h2 id="library-title" dir="auto">
            {titleOf(game)}
          </h2>
          <p className="library-quiet">
            {build && <bdi className="library-build">{build}</bdi>} <bdi>{game.vendor}</bdi>
          </p>
        </div>
      </div>
      <div className="prefs-controls">
        <Button
          className="prefs-button prefs-primary"
          data-home
          onClick={() => host.playGame(game.id)}
        >
          <Play size={15} fill="currentColor" />{' '}
          {game.isWaiting ? t('library|Resume') : t('library|Play')}
        </Button>
        <Button
          aria-pressed={game.isFavourite}
          onClick={() => onChange({ isFavourite: !game.isFavourite })}
        >
          <Star size={15} /> <span className="library-wordy">{t('button|Favourite')}</span>
        </Button>
        <Button onClick={onRemove}>{t('Remove…')}</Button>
      </div>
      <div className="library-about">
        <div className="library-screen">
          {keepsakes && (
            <Pixels png={keepsakes.picture} box={PICTURE_BOX} alt={t('The game, as last played')}>
              <div className="library-unplayed">
                <Pixels png={game.icon} box={LARGE_ICON_BOX} alt="">
                  <Gamepad2 size={64} strokeWidth={1} />
                </Pixels>
                <p>{t('Play it, and its picture will be here.')}</p>
              </div>
            </Pixels>
          )}
        </div>
        <Facts game={game} />
      </div>
      <GameSettings game={game} handsets={handsets} onChange={onChange} />
      {keepsakes && <Slots slots={keepsakes.slots} />}
    </section>
  );
}
