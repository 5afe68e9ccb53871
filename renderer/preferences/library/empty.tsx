import { t } from '../../../common/language/words';
import { Button } from '../controls/button';

/** A jar with a star in it, on a screen of 48×24. */
const JAR =
  'M19 3h10v2H19zM18 6h12v1H18zM17 7h1v1h-1zM30 7h1v1h-1zM16 8h1v12h-1zM31 8h1v12h-1z' +
  'M17 20h14v1H17zM18 9h1v3h-1zM23 10h2v2h3v1h-1v1h-1v1h1v3h-1v-1h-1v-1h-2v1h-1v1h-1v-3h1v-1h-1v-1h-1v-1h3z' +
  'M9 6h1v1h1v1h-1v1H9V8H8V7h1zM38 13h1v1h1v1h-1v1h-1v-1h-1v-1h1zM36 6h1v1h-1zM11 16h1v1h-1z';

export function EmptyLibrary({ onAdd }: { onAdd: () => void }) {
  return (
    <div className="library-empty">
      <svg className="prefs-lcd" viewBox="0 0 48 24" shapeRendering="crispEdges" aria-hidden>
        <path d={JAR} />
      </svg>
      <h2>{t('Bring your old phone’s games')}</h2>
      <p className="library-quiet">
        {t(
          'Add Java games as .jar files, or a whole zip of them, or drop a folder on the phone. Each is copied in, and waits for you wherever you stop.',
        )}
      </p>
      <Button className="prefs-button prefs-primary" data-home onClick={onAdd}>
        {t('empty library|Add games…')}
      </Button>
    </div>
  );
}

export function NoMatch({ isSearch, onReset }: { isSearch: boolean; onReset: () => void }) {
  return (
    <div className="library-empty">
      <h2>{isSearch ? t('No game matches') : t('No favourites yet')}</h2>
      <p className="library-quiet">
        {isSearch
          ? t('Try fewer words, or part of one.')
          : t('Choose a game, and press Favourite.')}
      </p>
      <Button data-home onClick={onReset}>
        {t('Show all games')}
      </Button>
    </div>
  );
}
