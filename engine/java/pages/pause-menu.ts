import { nameOfInput } from '../../../common/keyboard';
import type { Hotkey } from '../../../common/keys';
import { Phrase, phrase, t, type Words } from '../../../common/language/words';
import type { ScreenSpec } from '../../../common/skin';
import { inset, rect, splitLeft, splitTop, type Rect } from '../../base/geometry';
import type { Screen } from '../../gfx/screen';
import type { Stage, StageContext } from '../../stage/stage';
import { drawBar, METRICS } from '../../ui/chrome';
import { ICONS } from '../../ui/icons';
import { List, type ListItem } from '../../ui/list';
import type { Raster } from '../midp/graphics/raster';
import { drawFramed } from './framed-picture';
import { MENU_ICONS } from './icons';

/** Each enters a page that needs the library. */
export type LibraryPages = Record<
  'save' | 'load' | 'speed' | 'settings',
  (onBack: () => void) => void
>;

interface PauseSpec extends Record<'back' | 'resume' | 'replay' | 'restart' | 'exit', () => void> {
  title: string;
  picture(handset: ScreenSpec): Raster;
  speed(): number;
  pages: LibraryPages | undefined;
}

/** A player who comes back next week sees which game this is, and where they were in it. */
function drawBanner(screen: Screen, area: Rect, spec: PauseSpec): void {
  const { fonts, theme } = screen;
  const { margin } = screen.pick(METRICS);
  drawBar(screen, area);
  const [square, rest] = splitLeft(inset(area, margin >> 1), area.height);
  drawFramed(screen, spec.picture(screen.spec), square);
  const height = fonts.title.lineHeight + fonts.body.lineHeight;
  const lines = rect(rest.x + 2, rest.y + ((rest.height - height) >> 1), rest.width - 2, height);
  const [first, second] = splitTop(lines, fonts.title.lineHeight);
  const colour = theme.barText;
  screen.fittedText(t('Paused'), first, { font: fonts.title, colour });
  screen.text(fonts.body.shortened(spec.title, second.width), second, { font: fonts.body, colour });
}

function libraryItems({ keyboard }: StageContext, pages: LibraryPages, spec: PauseSpec) {
  const opening = (name: keyof LibraryPages) => () => pages[name](spec.back);
  const teaching = (hotkey: Hotkey, action: Words) => {
    const key = new Phrase(() => nameOfInput(keyboard, hotkey));
    return {
      detail: String(key) && phrase('hotkey|{action}: {key}', { action, key }),
      mayBeCut: true,
    };
  };
  const { save, load, speed } = MENU_ICONS;
  const slots: ListItem[] = [
    {
      label: phrase('Save'),
      ...teaching('quickSave', phrase('Quick save')),
      icon: save,
      choose: opening('save'),
    },
    {
      label: phrase('Load'),
      ...teaching('quickLoad', phrase('Quick load')),
      icon: load,
      choose: opening('load'),
    },
  ];
  const settings: ListItem[] = [
    {
      label: new Phrase(() => t('Speed {percent}%', { percent: spec.speed() })),
      ...teaching('fastForward', phrase('Fast-forward')),
      icon: speed,
      choose: opening('speed'),
    },
    {
      label: phrase('Settings'),
      detail: phrase('Screen and keys'),
      icon: ICONS.settings,
      choose: opening('settings'),
    },
  ];
  return { slots, settings };
}

export function pauseMenu(context: StageContext, spec: PauseSpec): Stage {
  const { pages, resume, replay, restart, exit } = spec;
  const { slots = [], settings = [] } = pages ? libraryItems(context, pages, spec) : {};
  const key = new Phrase(() => nameOfInput(context.keyboard, 'call'));
  const rewindHelp = phrase('Hold {key} to rewind', { key });
  const items: ListItem[] = [
    {
      label: phrase('Resume'),
      detail: rewindHelp,
      icon: ICONS.resume,
      mayBeCut: true,
      choose: resume,
    },
    ...slots,
    {
      label: phrase('Replay'),
      detail: phrase('Watch, or save a GIF'),
      icon: ICONS.film,
      choose: replay,
    },
    ...settings,
    {
      label: phrase('Restart'),
      detail: phrase('From its title screen'),
      icon: MENU_ICONS.restart,
      choose: restart,
    },
    {
      label: phrase('Exit'),
      detail: phrase('It will wait for you'),
      icon: ICONS.exit,
      choose: exit,
    },
  ];
  return new List(context, {
    title: phrase('Paused: {title}', { title: spec.title }),
    isPaused: true,
    banner: (screen, area) => drawBanner(screen, area, spec),
    backLabel: phrase('Resume'),
    onBack: resume,
    items,
  });
}
