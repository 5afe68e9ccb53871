import type { EarlierState } from '../../../common/saves/earlier-states';
import { Button } from '../controls/button';
import { Row } from '../controls/row';
import './earlier-states.css';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

interface EarlierStatesProps {
  states: EarlierState[];
  onRestore: (state: EarlierState) => void;
}

export function EarlierStates({ states, onRestore }: EarlierStatesProps) {
  if (states.length === 0) return null;
  return (
    <Row title="Earlier states" about="The phone as it was before each import or restore.">
      <ul className="prefs-states">
        {states.map((state) => (
          <li key={state.fileName}>
            <span id={state.fileName}>
              {state.keptAt === null ? 'Date unknown' : DATES.format(state.keptAt)}{' '}
              <small>{state.fileName}</small>
            </span>
            <Button aria-describedby={state.fileName} onClick={() => onRestore(state)}>
              Restore…
            </Button>
          </li>
        ))}
      </ul>
    </Row>
  );
}
