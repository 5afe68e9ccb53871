import { Camera, ChevronDown, Maximize, Smartphone, Volume2, VolumeX } from 'lucide-react';
import { useRef } from 'react';
import type { Screenshot } from '../../../common/host';
import { phrase, t, type Words } from '../../../common/language/words';
import { DEFAULT_SETTINGS } from '../../../common/settings';
import type { Handset } from '../../../common/skin';
import { takeScreenshot } from '../../screenshot/take';
import type { Session } from '../../session';
import { useObservable } from '../use-observable';
import { MenuTool } from './menu-tool';
import { Tool } from './tool';

const SCREENSHOTS: readonly (Screenshot & { label: Words })[] = [
  { label: phrase('Save picture of screen'), of: 'lcd', to: 'file' },
  { label: phrase('Save picture of handset'), of: 'handset', to: 'file' },
  { label: phrase('Copy picture of screen'), of: 'lcd', to: 'clipboard' },
  { label: phrase('Copy picture of handset'), of: 'handset', to: 'clipboard' },
];

export function HandsetTool({ session, handset }: { session: Session; handset: Handset }) {
  const items = useObservable(session.settings.handsets).map(({ id, name, screen }) => ({
    id,
    label: name,
    detail: `${screen.width}×${screen.height}`,
    isChosen: id === handset.id,
    choose: () => session.settings.change({ handset: id }),
  }));
  return (
    <MenuTool
      session={session}
      icon={Smartphone}
      label={t('Handset: {name}', { name: handset.name })}
      items={items}
      side="left"
    >
      <span className="tool-detail">{handset.name}</span>
      <ChevronDown size={13} aria-hidden />
    </MenuTool>
  );
}

export function SoundTool({ session: { settings } }: { session: Session }) {
  const { volume, muted } = useObservable(settings);
  const mute = () => settings.change({ muted: true });
  const unmute = () => settings.change({ muted: false, volume: volume || DEFAULT_SETTINGS.volume });
  return volume > 0 && !muted ? (
    <Tool icon={Volume2} label={t('Turn sound off')} onClick={mute} />
  ) : (
    <Tool icon={VolumeX} label={t('Turn sound on')} onClick={unmute} />
  );
}

export function ScreenshotTool({ session }: { session: Session }) {
  // From before the menu paused the game, or every picture would say "Paused".
  const frame = useRef<Promise<ImageData>>(undefined);
  const capture = () => {
    frame.current = session.engine.capture();
    // A failure is told of only if a picture is then asked for.
    frame.current.catch(() => undefined);
  };
  const items = SCREENSHOTS.map(({ label, ...screenshot }) => ({
    id: `${screenshot.of}-${screenshot.to}`,
    label: String(label),
    choose: () => void takeScreenshot(session, screenshot, frame.current),
  }));
  return (
    <MenuTool
      session={session}
      icon={Camera}
      label={t('Screenshot')}
      items={items}
      side="right"
      onOpen={capture}
    />
  );
}

export function FullScreenTool({ session: { host } }: { session: Session }) {
  // An iPhone's browser has no full screen.
  if (!host.desktop && !document.fullscreenEnabled) return null;
  const toggle = () => {
    if (host.desktop) host.desktop.toggleFullScreen();
    else if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  };
  return <Tool icon={Maximize} label={t('Full screen')} onClick={toggle} />;
}
