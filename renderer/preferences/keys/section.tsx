import { useState } from 'react';
import { t } from '../../../common/language/words';
import type { Settings } from '../../../common/settings';
import { useObservable } from '../../view/use-observable';
import { Button } from '../controls/button';
import { Question } from '../controls/question';
import { Row } from '../controls/row';
import { SwitchRow } from '../controls/switch-row';
import type { SectionProps } from '../model';
import { useHandset } from '../use-handset';
import { HotkeyPicker } from './hotkey-picker';
import { KeyCard } from './key-card';
import { KeyPicker } from './key-picker';
import { clashOf, type Input } from './rebinding';
import { useBinder, type Binder } from './use-binder';
import { mentionOf } from './words';
import './keys.css';

interface ClashProps {
  settings: Settings;
  binder: Binder;
  input: Input;
}

function ClashQuestion({ settings, binder, input }: ClashProps) {
  const clash = clashOf(settings, input, binder.key);
  if (!clash) return null;
  const name = binder.nameOf(input);
  const [holder, taker] = [mentionOf(clash.holder), mentionOf(binder.key)];
  const exchange = clash.exchange && binder.nameOf({ ...input, code: clash.exchange });
  return (
    <Question
      title={t('key|{name} is taken', { name })}
      yes={exchange ? t('keys|Swap') : t('keys|Move')}
      onYes={() => binder.bind(input)}
      onClose={binder.cancel}
    >
      {exchange
        ? t(
            '{name} is the last key for {holder}. Swap, so that {name} presses {taker} and {exchange} presses {holder}?',
            { name, holder, taker, exchange },
          )
        : t('{name} presses {holder}. Move it to {taker}?', { name, holder, taker })}
    </Question>
  );
}

function ResetRow({ binder }: { binder: Binder }) {
  const [isAsking, setAsking] = useState(false);
  function ask(): void {
    binder.cancel();
    setAsking(true);
  }
  return (
    <Row title={t('Default keys')} about={t('For the keyboard and the gamepad.')}>
      <Button onClick={ask}>{t('Reset all keys')}</Button>
      {isAsking && (
        <Question
          title={t('Reset all keys?')}
          yes={t('keys|Reset')}
          onYes={binder.reset}
          onClose={() => setAsking(false)}
        >
          {t(
            'Your own keys and gamepad buttons give way to the defaults, and the numpad goes by position.',
          )}
        </Question>
      )}
    </Row>
  );
}

export function KeysSection({ model }: SectionProps) {
  const settings = useObservable(model.settings);
  const handset = useHandset(model);
  const binder = useBinder(model);
  const { step } = binder;
  return (
    <>
      <div className="prefs-keys">
        <KeyPicker handset={handset} settings={settings} binder={binder} />
        <KeyCard settings={settings} binder={binder} />
        <HotkeyPicker settings={settings} binder={binder} />
      </div>
      <SwitchRow
        model={model}
        setting="numpadByLabel"
        title={t('Numpad by label')}
        about={t(
          'Its 7 presses the phone’s 7. Otherwise it goes by position, and its top row is 1 2 3.',
        )}
      />
      <ResetRow binder={binder} />
      {step.type === 'clashing' && (
        <ClashQuestion settings={settings} binder={binder} input={step.input} />
      )}
    </>
  );
}
