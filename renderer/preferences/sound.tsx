import { Slider } from '@base-ui/react/slider';
import { useState } from 'react';
import { t } from '../../common/language/words';
import { MAX_VOLUME } from '../../common/settings';
import type { Note } from '../../engine/protocol';
import { Speaker } from '../audio/speaker';
import { useObservable } from '../view/use-observable';
import { Row } from './controls/row';
import { SwitchRow } from './controls/switch-row';
import type { SectionProps } from './model';
import './sound.css';

const SAMPLE: readonly Note[] = [
  { hertz: 880, ms: 60 },
  { hertz: 1319, ms: 90 },
];

const LEVELS = Array.from({ length: MAX_VOLUME }, (_, index) => index + 1);

function volumeName(volume: number): string {
  return volume === 0
    ? t('slider|Off')
    : t('slider|{volume} of {most}', { volume, most: MAX_VOLUME });
}

/** The volume as the phones of the time showed it: a staircase of bars on a lit screen. */
function Meter({ volume }: { volume: number }) {
  return (
    <div className="prefs-lcd prefs-meter" aria-hidden>
      {LEVELS.map((level) => (
        <span
          key={level}
          data-lit={level <= volume || undefined}
          style={{ height: `${(100 * level) / MAX_VOLUME}%` }}
        />
      ))}
    </div>
  );
}

export function SoundSection({ model }: SectionProps) {
  const { volume } = useObservable(model.settings);
  const [speaker] = useState(() => new Speaker(() => model.settings.get().volume));

  function changeVolume(level: number): void {
    model.settings.change({ volume: level });
    speaker.hush();
    void speaker.play(SAMPLE);
  }

  return (
    <>
      <Meter volume={volume} />
      <Row title={t('Volume')} about={volumeName(volume)}>
        <Slider.Root value={volume} max={MAX_VOLUME} largeStep={1} onValueChange={changeVolume}>
          <Slider.Control className="prefs-slider">
            <Slider.Track className="prefs-slider-track">
              <Slider.Indicator className="prefs-slider-fill" />
              <Slider.Thumb
                className="prefs-slider-thumb"
                aria-label={t('Volume')}
                aria-valuetext={volumeName(volume)}
              />
            </Slider.Track>
          </Slider.Control>
        </Slider.Root>
      </Row>
      <SwitchRow
        model={model}
        setting="muted"
        title={t('switch|Mute')}
        about={t("The phone's Silent profile, or with vibration its Vibrate profile.")}
      />
      <SwitchRow
        model={model}
        setting="vibration"
        title={t('Vibration')}
        about={t('Shakes the handset, and rumbles a gamepad or a real phone.')}
      />
      <SwitchRow
        model={model}
        setting="keyTicks"
        title={t('Key ticks')}
        about={t('A short buzz for each key that is touched, where the browser allows it.')}
      />
    </>
  );
}
