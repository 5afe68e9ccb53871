import { useEffect, useEffectEvent, useState } from 'react';
import type { Control } from '../../../common/keys';
import { phrase, Phrase, type Words } from '../../../common/language/words';
import { buttonName, useKeyNames } from '../../key-names';
import type { Model } from '../model';
import { listenForInput } from './next-input';
import * as rebinding from './rebinding';
import type { Input } from './rebinding';
import { mentionOf } from './words';

type Step =
  | { type: 'resting'; news: Words }
  | { type: 'listening' }
  /** The input is another control's, and the player is being asked. */
  | { type: 'clashing'; input: Input };

const AT_REST: Step = { type: 'resting', news: '' };

export type Binder = ReturnType<typeof useBinder>;

/** The steps of changing one control's bindings. */
export function useBinder({ settings }: Model) {
  const [key, setKey] = useState<Control>('fire');
  const [step, setStep] = useState(AT_REST);
  const keyName = useKeyNames();
  const nameOf = ({ device, code }: Input) =>
    device === 'keyboard' ? keyName(code) : buttonName(code);
  const keptName = (input: Input) => new Phrase(() => nameOf(input));
  const tell = (news: Words) => setStep({ type: 'resting', news });
  const cancel = () => setStep((now) => (now.type === 'resting' ? now : AT_REST));

  function select(chosen: Control): void {
    if (chosen === key) return;
    setKey(chosen);
    setStep(AT_REST);
  }

  function listenFor(chosen: Control): void {
    setKey(chosen);
    setStep({ type: 'listening' });
  }

  function bind(input: Input): void {
    settings.change(rebinding.bind(settings.get(), input, key));
    tell(phrase('{name} presses {control}.', { name: keptName(input), control: mentionOf(key) }));
  }

  function unbind(input: Input): void {
    const name = keptName(input);
    if (rebinding.isLastWayIn(settings.get(), input)) {
      return tell(
        phrase('{name} stays, so that you are not locked out. Add another key first.', { name }),
      );
    }
    settings.change(rebinding.unbind(settings.get(), input));
    tell(phrase('{name} now does nothing.', { name }));
  }

  function reset(): void {
    settings.change(rebinding.DEFAULT_KEYS);
    tell(phrase('Every key is back to its default.'));
  }

  const hear = useEffectEvent((input: Input) => {
    if (rebinding.cannotBeSpared(settings.get(), input, key)) {
      const name = keptName(input);
      tell(phrase('{name} is the last key for one of the phone’s own. Choose another.', { name }));
    } else if (rebinding.clashOf(settings.get(), input, key)) setStep({ type: 'clashing', input });
    else bind(input);
  });

  useEffect(() => {
    if (step.type !== 'listening') return undefined;
    const listening = new AbortController();
    listenForInput((input) => hear(input), listening.signal);
    addEventListener('blur', () => setStep(AT_REST), { signal: listening.signal });
    return () => listening.abort();
  }, [step]);

  return { key, step, nameOf, select, listenFor, cancel, bind, unbind, reset };
}
