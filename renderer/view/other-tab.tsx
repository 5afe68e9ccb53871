import { Smartphone } from 'lucide-react';
import { phrase, t, type Words } from '../../common/language/words';
import type { PhoneClaim, Whereabouts } from '../hosts/phone-claim';
import { useObservable } from './use-observable';
import './other-tab.css';

const ADVICE: Partial<Record<Whereabouts, Words>> = {
  elsewhere: phrase('Bring it here with its progress, or close that tab and it comes by itself.'),
  asked: phrase('Waiting for that tab to save…'),
  silent: phrase('That tab does not answer. Close it, and the phone comes here by itself.'),
  unsaved: phrase('That tab cannot save all of its progress, so it keeps the phone.'),
};

/** Stands in the phone's place while another tab has it. */
export function OtherTab({ claim }: { claim: PhoneClaim }) {
  const advice = ADVICE[useObservable(claim.whereabouts)];
  if (!advice) return null;
  return (
    <div className="other-tab">
      <Smartphone size={56} strokeWidth={1.25} aria-hidden />
      <div role="alert">
        <h1>{t('The phone is in another tab')}</h1>
        <p>{String(advice)}</p>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- It is the page's only control. */}
      <button type="button" autoFocus onClick={() => claim.ask()}>
        {t('Play here')}
      </button>
    </div>
  );
}
