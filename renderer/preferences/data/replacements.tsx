import type { Review } from './review';
import './replacements.css';

type ReplacementsProps = Omit<Review, 'text'>;

export function Replacements({ replacements, leftOut }: ReplacementsProps) {
  return (
    <>
      <table className="prefs-table prefs-replacements">
        <thead>
          <tr>
            <th>What</th>
            <th>Now</th>
            <th>Afterwards</th>
          </tr>
        </thead>
        <tbody>
          {replacements.map(({ title, now, after }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>{now}</td>
              <td>{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut.length > 0 && (
        <p>Left out, as this Candybar has no such game: {leftOut.join(', ')}.</p>
      )}
      <p>Everything else stays. A copy of what you have now is kept, and the phone restarts.</p>
    </>
  );
}
