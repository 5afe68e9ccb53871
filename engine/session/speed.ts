import { phrase, t } from '../../common/language/words';
import { FULL_SPEED, SPEEDS } from '../../common/settings';
import type { Stage, StageContext } from '../stage/stage';
import type { Field } from '../ui/choice';
import { OptionsForm } from '../ui/form';

export function speedField(context: StageContext): Field {
  return {
    get label() {
      return context.settings.speed === FULL_SPEED ? t('Game speed') : t('Speed: practice');
    },
    choices: SPEEDS.map((speed) => ({
      value: String(speed),
      label: `${speed}%`,
    })),
    value: () => String(context.settings.speed),
    change: (value) =>
      context.changeSettings({
        speed: SPEEDS.find((speed) => String(speed) === value) ?? FULL_SPEED,
      }),
  };
}

/** For a pause. It is the same setting as the phone's own. */
export function speedPage(context: StageContext, onBack: () => void): Stage {
  return new OptionsForm(context, {
    title: phrase('Speed'),
    fields: [speedField(context)],
    onBack,
  });
}
