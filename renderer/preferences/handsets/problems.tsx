import { t } from '../../../common/language/words';
import type { SkinProblem } from '../../../common/skin';

export function Problems({ problems }: { problems: readonly SkinProblem[] }) {
  return (
    <div className="prefs-note" data-failed>
      <table className="prefs-table">
        <caption>{t('Skins that cannot be used')}</caption>
        <thead>
          <tr>
            <th>{t('File')}</th>
            <th>{t('column|Field')}</th>
            <th>{t('column|Cause')}</th>
          </tr>
        </thead>
        <tbody>
          {problems.map(({ file, field, cause }) => (
            <tr key={`${file} ${field} ${String(cause)}`}>
              <td>
                <code>{file}</code>
              </td>
              <td>{field && <code>{field}</code>}</td>
              <td>{String(cause)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
