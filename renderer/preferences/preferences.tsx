import { Tabs } from '@base-ui/react/tabs';
import { Gamepad2, Grid3x3, Keyboard, Languages, Save, Smartphone, Volume2 } from 'lucide-react';
import { phrase, t } from '../../common/language/words';
import { DataSection } from './data/section';
import { HandsetsSection } from './handsets/section';
import { KeysSection } from './keys/section';
import { LanguageSection } from './language';
import { LibrarySection } from './library/section';
import type { SectionProps } from './model';
import { ScreenSection } from './screen/section';
import { SoundSection } from './sound';
import './preferences.css';
import './controls/controls.css';

const SECTIONS = [
  { id: 'handsets', title: phrase('tab|Handsets'), Icon: Smartphone, Section: HandsetsSection },
  { id: 'library', title: phrase('tab|Library'), Icon: Gamepad2, Section: LibrarySection },
  { id: 'keys', title: phrase('tab|Keys'), Icon: Keyboard, Section: KeysSection },
  { id: 'sound', title: phrase('tab|Sound'), Icon: Volume2, Section: SoundSection },
  { id: 'screen', title: phrase('tab|Screen'), Icon: Grid3x3, Section: ScreenSection },
  { id: 'data', title: phrase('tab|Data'), Icon: Save, Section: DataSection },
  { id: 'language', title: phrase('Language'), Icon: Languages, Section: LanguageSection },
] as const;

/** The content of both the window and the panel. */
export function Preferences({ model }: SectionProps) {
  return (
    <Tabs.Root className="prefs-tabs" defaultValue={SECTIONS[0].id}>
      <div className="prefs-bar">
        <h1>{t('Preferences')}</h1>
        <Tabs.List aria-label={t('Sections')} activateOnFocus>
          {SECTIONS.map(({ id, title, Icon }) => (
            <Tabs.Tab key={id} value={id}>
              <Icon strokeWidth={1.7} />
              {String(title)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </div>
      {SECTIONS.map(({ id, Section }) => (
        <Tabs.Panel key={id} value={id} className="prefs-section">
          <Section model={model} />
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
