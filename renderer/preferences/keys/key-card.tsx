import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { inputsOf } from '../../../common/bindings';
import { isHotkey, type Hotkey } from '../../../common/keys';
import type { Settings } from '../../../common/settings';
import { controlName } from '../../key-names';
import { Button } from '../controls/button';
import { bindingsOf, type Device, type Input } from './rebinding';
import type { Binder } from './use-binder';

const DEVICES = [
  ['keyboard', 'Keyboard'],
  ['gamepad', 'Gamepad'],
] as const;

const INVITATION = 'Click a key on the phone, then press its new key or gamepad button.';

const PURPOSES: Record<Hotkey, string> = {
  quickSave: 'Saves this moment of a Java game.',
  quickLoad: 'Goes back to the quick save. On a gamepad, hold its button for a moment.',
  fastForward: 'A Java game runs fast while it is held.',
};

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
  const wayOut = usual ? `press ${usual}` : 'click Cancel';
  const news = step.type === 'resting' ? step.news : '';
  return (
    <div className="prefs-key-card" data-listening={isListening || undefined}>
      <h2>{controlName(key)}</h2>
      <p ref={prompt} className="prefs-lcd" aria-live="polite">
        {isListening
          ? `Press a key or a gamepad button. To change nothing, ${wayOut}.`
          : news || (isHotkey(key) ? PURPOSES[key] : INVITATION)}
      </p>
      <dl>
        {DEVICES.map(([device, title]) => (
          <div key={device}>
            <dt>{title}</dt>
            <dd>
              {inputsOn(device).length === 0 && 'None'}
              {inputsOn(device).map((input) => (
                <button
                  key={input.code}
                  type="button"
                  className="prefs-chip"
                  data-device={device}
                  aria-label={`Remove ${nameOf(input)} (${device})`}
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
        {isListening ? 'Cancel' : 'Add a key or button'}
      </Button>
    </div>
  );
}
