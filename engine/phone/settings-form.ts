import { chosenHandset } from '../../common/handsets';
import { chosenLanguage, LANGUAGES } from '../../common/language/languages';
import { phrase } from '../../common/language/words';
import { lightName } from '../../common/light-names';
import { profileOf, PROFILES } from '../../common/profiles';
import { MAX_VOLUME, SYSTEM_LANGUAGE } from '../../common/settings';
import { chosenLight } from '../../common/skin';
import { speedField } from '../session/speed';
import type { Stage } from '../stage/stage';
import type { Field } from '../ui/choice';
import { OptionsForm } from '../ui/form';
import type { PhoneContext } from './phone-context';

const PROFILE_BUZZ_MS = 200;

function handsetField(phone: PhoneContext): Field {
  return {
    label: phrase('Handset'),
    get choices() {
      return phone.handsets.map(({ id, name }) => ({ value: id, label: name }));
    },
    value: () => chosenHandset(phone.settings.handset, phone.handsets).id,
    change: (handset) => phone.changeSettings({ handset }),
  };
}

function profileField(phone: PhoneContext): Field {
  return {
    label: phrase('sounds|Profile'),
    choices: PROFILES.map(({ id, name }) => ({ value: id, label: name })),
    value: () => profileOf(phone.settings).id,
    change(value) {
      phone.changeSettings({ ...PROFILES.find(({ id }) => id === value)?.settings });
      if (phone.settings.muted) phone.vibrate(PROFILE_BUZZ_MS);
    },
  };
}

function volumeField(phone: PhoneContext): Field {
  return {
    label: phrase('Volume'),
    choices: Array.from({ length: MAX_VOLUME + 1 }, (_, volume) => ({
      value: String(volume),
      label:
        volume === 0
          ? phrase('short volume|Off')
          : phrase('short volume|{volume} of {most}', { volume, most: MAX_VOLUME }),
    })),
    value: () => String(phone.settings.volume),
    change: (volume) => phone.changeSettings({ volume: Number(volume) }),
  };
}

function backlightField(phone: PhoneContext): Field {
  return {
    label: phrase('Backlight'),
    get choices() {
      const { screen } = chosenHandset(phone.settings.handset, phone.handsets);
      if (screen.depth !== 1)
        return [{ value: phone.settings.backlight, label: phrase('Mono only') }];
      return screen.lights.map(({ name }) => ({ value: name, label: lightName(name) }));
    },
    value() {
      const { screen } = chosenHandset(phone.settings.handset, phone.handsets);
      const { backlight } = phone.settings;
      return screen.depth === 1 ? chosenLight(screen, backlight).name : backlight;
    },
    change: (backlight) => phone.changeSettings({ backlight }),
  };
}

function languageField(phone: PhoneContext): Field {
  return {
    // Each translation keeps the English word too, for someone who cannot read the rest.
    label: phrase('also in English|Language'),
    choices: [
      { value: SYSTEM_LANGUAGE, label: phrase('language|Automatic') },
      ...LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name })),
    ],
    value: () => chosenLanguage(phone.settings.language),
    change: (language) => phone.changeSettings({ language }),
  };
}

export function settingsForm(phone: PhoneContext, onBack: () => void): Stage {
  const makers = [
    handsetField,
    volumeField,
    profileField,
    speedField,
    backlightField,
    languageField,
  ];
  const fields = makers.map((fieldOf) => fieldOf(phone));
  return new OptionsForm(phone, { title: phrase('Settings'), fields, onBack });
}
