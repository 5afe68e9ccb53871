import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import { Check } from 'lucide-react';
import { t } from '../../../common/language/words';
import { lightName } from '../../../common/light-names';
import { chosenLight, type Handset, type ScreenSpec } from '../../../common/skin';
import { useObservable } from '../../view/use-observable';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { useHandset } from '../use-handset';
import { GivenHandsets } from './given-handsets';
import { OwnHandsets } from './own-handsets';
import { HandsetPicture } from './picture';
import './handsets.css';

const TICK = <Check size={16} strokeWidth={3.2} />;

function Card({ handset, backlight }: { handset: Handset; backlight: string }) {
  const { id, name, screen, backdrop } = handset;
  const wall = `radial-gradient(${backdrop.centre}, ${backdrop.edge} 85%)`;
  return (
    <Radio.Root value={id} className="prefs-handset">
      <span className="prefs-handset-wall" style={{ background: wall }}>
        <HandsetPicture handset={handset} backlight={backlight} />
        <Radio.Indicator className="prefs-handset-tick">{TICK}</Radio.Indicator>
      </span>
      <strong>{name}</strong>{' '}
      <small>
        {screen.width}×{screen.height} · {t('{depth} bit', { depth: screen.depth })}
      </small>
    </Radio.Root>
  );
}

function Backlights({
  model,
  screen,
}: SectionProps & { screen: Extract<ScreenSpec, { depth: 1 }> }) {
  const { backlight } = useObservable(model.settings);
  return (
    <Row
      title={t('preferences|Backlight')}
      about={t('The colour of the light behind a mono screen.')}
    >
      <RadioGroup
        className="prefs-controls"
        aria-label={t('preferences|Backlight')}
        value={chosenLight(screen, backlight).name}
        onValueChange={(name) => model.settings.change({ backlight: name })}
      >
        {screen.lights.map((light) => (
          <Radio.Root key={light.name} value={light.name} className="prefs-button prefs-light">
            <span style={{ background: light.backlight, color: light.ink }}>
              <Radio.Indicator>{TICK}</Radio.Indicator>
            </span>
            {String(lightName(light.name))}
          </Radio.Root>
        ))}
      </RadioGroup>
    </Row>
  );
}

export function HandsetsSection({ model }: SectionProps) {
  const { backlight } = useObservable(model.settings);
  const handsets = useObservable(model.settings.handsets);
  const { id, screen } = useHandset(model);
  return (
    <>
      <RadioGroup
        className="prefs-gallery"
        aria-label={t('Handset')}
        value={id}
        onValueChange={(handset) => model.settings.change({ handset })}
      >
        {handsets.map((handset) => (
          <Card key={handset.id} handset={handset} backlight={backlight} />
        ))}
      </RadioGroup>
      {screen.depth === 1 && <Backlights model={model} screen={screen} />}
      {model.host.desktop && <OwnHandsets model={model} desktop={model.host.desktop} />}
      {model.host.skins && <GivenHandsets model={model} skins={model.host.skins} />}
    </>
  );
}
