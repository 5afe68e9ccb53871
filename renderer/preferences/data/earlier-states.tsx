import { t } from '../../../common/language/words';
import type { EarlierState } from '../../../common/saves/earlier-states';
import { Button } from '../controls/button';
import { Row } from '../controls/row';
import { labelOfDate } from '../dates';
import './earlier-states.css';

interface EarlierStatesProps {
  states: EarlierState[];
  onRestore: (state: EarlierState) => void;
}

export function EarlierStates({ states, onRestore }: EarlierStatesProps) {
  if (states.length === 0) return null;
  return (
    <Row
      title={t('Earlier states')}
      about={t('The phone as it was before each import or restore.')}
    >
      <ul className="prefs-states">
        {states.map((state) => (
          <li key={state.fileName}>
            <span id={state.fileName}>
              {labelOfDate(state.keptAt, 'medium')} <small>{state.fileName}</small>
            </span>
            <Button aria-describedby={state.fileName} onClick={() => onRestore(state)}>
              {t('Restore…')}
            </Button>
          </li>
        ))}
      </ul>
    </Row>
  );
}
