import { listed, t } from '../../../common/language/words';
import type { Review } from './review';
import './replacements.css';

type ReplacementsProps = Omit<Review, 'text'>;

export function Replacements({ replacements, leftOut }: ReplacementsProps) {
  return (
    <>
      <table className="prefs-table prefs-replacements">
        <thead>
          <tr>
            <th>{t('column|What')}</th>
            <th>{t('column|Now')}</th>
            <th>{t('column|Afterwards')}</th>
          </tr>
        </thead>
        <tbody>
          {replacements.map(({ title, now, after }, row) => (
            <tr key={row}>
              <th scope="row">{String(title)}</th>
              <td>{String(now)}</td>
              <td>{String(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut.length > 0 && (
        <p>
          {t('Left out, as this Candybar has no such game: {games}.', { games: listed(leftOut) })}
        </p>
      )}
      <p>
        {t('Everything else stays. A copy of what you have now is kept, and the phone restarts.')}
      </p>
    </>
  );
}
