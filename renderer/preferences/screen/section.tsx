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
        title="Lean in"
        about="Comes close to a small screen when you play by keyboard or gamepad. V leans in or out at any time."
      />
      <SwitchRow
        model={model}
        setting="thumbKeys"
        title="Thumb keys"
        about="On a touch screen, large keys and an eight-way pad in place of the handset's own."
      />
      <SwitchRow
        model={model}
        setting="smoothScaling"
        title="Smooth scaling"
        about="Rounds off the steps of enlarged pixels, in place of sharp squares and their grid."
      />
      <SwitchRow
        model={model}
        setting="lcdGrid"
        title="Pixel grid"
        about="Fine gaps between the pixels, where the screen is large enough to show them evenly."
      />
      <SwitchRow
        model={model}
        setting="lcdShadow"
        title="Pixel shadow"
        about="The shadow that dark pixels cast on the back of a mono screen."
      />
      <SwitchRow
        model={model}
        setting="lcdGlare"
        title="Glare"
        about="Light on the lens, from the top left."
      />
    </>
  );
}
