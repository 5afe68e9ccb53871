import { Tabs } from '@base-ui/react/tabs';
import { Gamepad2, Grid3x3, Keyboard, Save, Smartphone, Volume2 } from 'lucide-react';
import { DataSection } from './data/section';
import { HandsetsSection } from './handsets/section';
import { KeysSection } from './keys/section';
import { LibrarySection } from './library/section';
import type { SectionProps } from './model';
import { ScreenSection } from './screen/section';
import { SoundSection } from './sound';
import './preferences.css';
import './controls/controls.css';

const SECTIONS = [
  { title: 'Handsets', Icon: Smartphone, Section: HandsetsSection },
  { title: 'Library', Icon: Gamepad2, Section: LibrarySection },
  { title: 'Keys', Icon: Keyboard, Section: KeysSection },
  { title: 'Sound', Icon: Volume2, Section: SoundSection },
  { title: 'Screen', Icon: Grid3x3, Section: ScreenSection },
  { title: 'Data', Icon: Save, Section: DataSection },
] as const;

/** The content of both the window and the panel. */
export function Preferences({ model }: SectionProps) {
  return (
    <Tabs.Root className="prefs-tabs" defaultValue={SECTIONS[0].title}>
      <div className="prefs-bar">
        <h1>Preferences</h1>
        <Tabs.List aria-label="Sections" activateOnFocus>
          {SECTIONS.map(({ title, Icon }) => (
            <Tabs.Tab key={title} value={title}>
              <Icon strokeWidth={1.7} />
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </div>
      {SECTIONS.map(({ title, Section }) => (
        <Tabs.Panel key={title} value={title} className="prefs-section">
          <Section model={model} />
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
