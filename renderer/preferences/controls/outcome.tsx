import { useState } from 'react';
import type { Words } from '../../../common/language/words';
import { wordsOf } from '../../../common/worded-error';

interface Outcome {
  text: Words;
  failed: boolean;
}

const NO_OUTCOME: Outcome = { text: '', failed: false };

/** Resolves to what the player is to be told, if anything. */
type Task = () => Promise<Words | void>;

/** The outcome of the last task, and the function that runs one. */
export function useOutcome(): [Outcome, (task: Task) => void] {
  const [outcome, setOutcome] = useState(NO_OUTCOME);
  function attempt(task: Task): void {
    setOutcome(NO_OUTCOME);
    task().then(
      (text) => setOutcome({ text: text ?? '', failed: false }),
      (error: unknown) => setOutcome({ text: wordsOf(error), failed: true }),
    );
  }
  return [outcome, attempt];
}

/** Not a `status`: the page has one of those, and it is the LCD's. */
export function OutcomeNote({ text, failed }: Outcome) {
  return (
    <div aria-live="polite">
      {text && (
        <p className="prefs-note" data-failed={failed || undefined}>
          {String(text)}
        </p>
      )}
    </div>
  );
}
