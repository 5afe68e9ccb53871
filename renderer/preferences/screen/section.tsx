import { t } from '../../../common/language/words';
import { useObservable } from '../../view/use-observable';
import { SwitchRow } from '../controls/switch-row';
import type { SectionProps } from '../model';
import { Magnifier } from './magnifier';

export function ScreenSection({ model }: SectionProps) {
  return (
    <>
      <Magnifier settings={useObservable(model.settings)} />
      <SwitchRow
        model={model}
        setting="leanIn"
        title={t('Lean in')}
        about={t(
          'Comes close to a small screen when you play by keyboard or gamepad. V leans in or out at any time.',
        )}
      />
      <SwitchRow
        model={model}
        setting="thumbKeys"
        title={t('Thumb keys')}
        about={t(
          "On a touch screen, large keys and an eight-way pad in place of the handset's own.",
        )}
      />
      <SwitchRow
        model={model}
        setting="smoothScaling"
        title={t('Smooth scaling')}
        about={t(
          'Rounds off the steps of enlarged pixels, in place of sharp squares and their grid.',
        )}
      />
      <SwitchRow
        model={model}
        setting="lcdGrid"
        title={t('Pixel grid')}
        about={t(
          'Fine gaps between the pixels, where the screen is large enough to show them evenly.',
        )}
      />
      <SwitchRow
        model={model}
        setting="lcdShadow"
        title={t('Pixel shadow')}
        about={t('The shadow that dark pixels cast on the back of a mono screen.')}
      />
      <SwitchRow
        model={model}
        setting="lcdGlare"
        title={t('Glare')}
        about={t('Light on the lens, from the top left.')}
      />
    </>
  );
}
