import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { chosenLanguage, languageFor, LANGUAGES } from '../../common/language/languages';
import { t } from '../../common/language/words';
import { SYSTEM_LANGUAGE } from '../../common/settings';
import { useObservable } from '../view/use-observable';
import type { SectionProps } from './model';
import './language.css';

function Choice({ value, children }: { value: string; children: ReactNode }) {
  return (
    <Radio.Root value={value} className="prefs-language">
      {children}
      <Radio.Indicator className="prefs-language-tick">
        <Check size={16} strokeWidth={3.2} />
      </Radio.Indicator>
    </Radio.Root>
  );
}

/** Each language is named in itself, so that whoever is lost in another can find their own. */
export function LanguageSection({ model: { settings } }: SectionProps) {
  const setting = useObservable(settings).language;
  const systemTag = languageFor(SYSTEM_LANGUAGE, settings.language.systemTags);
  const systemName = LANGUAGES.find(({ tag }) => tag === systemTag)?.name;
  return (
    <div className="prefs-languages">
      <RadioGroup
        aria-label={t('Language')}
        value={chosenLanguage(setting)}
        onValueChange={(language) => settings.change({ language })}
      >
        <Choice value={SYSTEM_LANGUAGE}>
          <strong>{t('system language|Automatic')}</strong>{' '}
          <small lang={systemTag}>{systemName}</small>
        </Choice>
        {LANGUAGES.map(({ tag, name }) => (
          <Choice key={tag} value={tag}>
            <strong lang={tag}>{name}</strong>
          </Choice>
        ))}
      </RadioGroup>
      <p>
        {t(
          'Automatic follows the system. A Java game takes up a new language when it restarts, if it has that language.',
        )}
      </p>
    </div>
  );
}
