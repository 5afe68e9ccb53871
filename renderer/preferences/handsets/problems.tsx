import type { SkinProblem } from '../../../common/skin';

export function Problems({ problems }: { problems: readonly SkinProblem[] }) {
  return (
    <div className="prefs-note" data-failed>
      <table className="prefs-table">
        <caption>Skins that cannot be used</caption>
        <thead>
          <tr>
            <th>File</th>
            <th>Field</th>
            <th>Cause</th>
          </tr>
        </thead>
        <tbody>
          {problems.map(({ file, field, cause }) => (
            <tr key={`${file} ${field} ${cause}`}>
              <td>
                <code>{file}</code>
              </td>
              <td>{field && <code>{field}</code>}</td>
              <td>{cause}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
