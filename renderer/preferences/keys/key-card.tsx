import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { inputsOf } from '../../../common/bindings';
import { isHotkey, type Hotkey } from '../../../common/keys';
import { phrase, t, type Words } from '../../../common/language/words';
import type { Settings } from '../../../common/settings';
import { controlName } from '../../key-names';
import { Button } from '../controls/button';
import { bindingsOf, type Device, type Input } from './rebinding';
import type { Binder } from './use-binder';

const DEVICES = [
  ['keyboard', phrase('device|Keyboard')],
  ['gamepad', phrase('device|Gamepad')],
] as const;

const INVITATION = phrase('Click a key on the phone, then press its new key or gamepad button.');

const PURPOSES: Record<Hotkey, Words> = {
  quickSave: phrase('Saves this moment of a Java game.'),
  quickLoad: phrase('Goes back to the quick save. On a gamepad, hold its button for a moment.'),
  fastForward: phrase('A Java game runs fast while it is held.'),
};

/** `usual` is a keyboard key that works the control already. */
function promptFor(usual: string | undefined): string {
  return usual
    ? t('Press a key or a gamepad button. To change nothing, press {usual}.', { usual })
    : t('Press a key or a gamepad button. To change nothing, click Cancel.');
}

function labelOfRemoval(device: Device, name: string): string {
  return device === 'keyboard'
    ? t('Remove {name} (keyboard)', { name })
    : t('Remove {name} (gamepad)', { name });
}

/** One phone key or hotkey: what presses it, and what is happening to it. */
export function KeyCard({ settings, binder }: { settings: Settings; binder: Binder }) {
  const { key, step, nameOf } = binder;
  const addButton = useRef<HTMLButtonElement>(null);
  const isListening = step.type === 'listening';
  const prompt = useRef<HTMLParagraphElement>(null);
  // On a narrow screen it is below the picture.
  useEffect(() => {
    if (isListening) prompt.current?.scrollIntoView({ block: 'nearest' });
  }, [isListening]);

  const inputsOn = (device: Device): Input[] =>
    inputsOf(bindingsOf(settings, device), key).map((code) => ({ device, code }));

  function remove(input: Input): void {
    // The button that has the focus is about to go.
    addButton.current?.focus();
    binder.unbind(input);
  }

  const [usual] = inputsOn('keyboard').map(nameOf);
  const news = step.type === 'resting' ? step.news : '';
  return (
    <div className="prefs-key-card" data-listening={isListening || undefined}>
      <h2>{controlName(key)}</h2>
      <p ref={prompt} className="prefs-lcd" aria-live="polite">
        {isListening
          ? promptFor(usual)
          : String(news || (isHotkey(key) ? PURPOSES[key] : INVITATION))}
      </p>
      <dl>
        {DEVICES.map(([device, title]) => (
          <div key={device}>
            <dt>{String(title)}</dt>
            <dd>
              {inputsOn(device).length === 0 && t('keys|None')}
              {inputsOn(device).map((input) => (
                <button
                  key={input.code}
                  type="button"
                  className="prefs-chip"
                  data-device={device}
                  aria-label={labelOfRemoval(device, nameOf(input))}
                  onClick={() => remove(input)}
                >
                  {nameOf(input)}
                  <X size={14} strokeWidth={2.6} opacity={0.65} />
                </button>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Button
        ref={addButton}
        onClick={() => (isListening ? binder.cancel() : binder.listenFor(key))}
      >
        {isListening ? t('Cancel') : t('Add a key or button')}
      </Button>
    </div>
  );
}
