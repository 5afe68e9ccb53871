import { ArrowLeft, FilePlus, Keyboard, PictureInPicture2, Settings, ZoomIn } from 'lucide-react';
import type { Settings as Stored } from '../../../common/settings';
import type { Handset } from '../../../common/skin';
import { TOOLBAR_HEIGHT } from '../../../common/window-layout';
import { chooseGames } from '../../add-games';
import type { Session } from '../../session';
import { useObservable } from '../use-observable';
import { Tool } from './tool';
import { FullScreenTool, HandsetTool, ScreenshotTool, SoundTool } from './tools';
import './toolbar.css';

interface ToolbarProps {
  session: Session;
  handset: Handset;
  isCloseUp?: boolean;
}

export function Toolbar({ session, handset, isCloseUp }: ToolbarProps) {
  const { host, settings, overlays } = session;
  const showsKeys = useObservable(overlays.showsKeys);
  const show = (view: Stored['view']) => () => {
    overlays.showsKeys.set(false);
    if (document.fullscreenElement) void document.exitFullscreen();
    settings.change({ view });
  };
  return (
    <nav className="toolbar" aria-label="Toolbar" style={{ height: TOOLBAR_HEIGHT }}>
      {isCloseUp && <Tool icon={ArrowLeft} label="Back" showsLabel onClick={show('desk')} />}
      <HandsetTool session={session} handset={handset} />
      <span className="toolbar-gap" />
      {isCloseUp ? (
        <FullScreenTool session={session} />
      ) : (
        <Tool icon={ZoomIn} label="Close-up view" onClick={show('closeUp')} />
      )}
      {host.desktop && !isCloseUp && (
        <Tool icon={PictureInPicture2} label="Floating view" onClick={show('floating')} />
      )}
      <span className="toolbar-rule" />
      <Tool icon={FilePlus} label="Add a Java game" onClick={() => chooseGames(host)} />
      <SoundTool session={session} />
      <Tool
        icon={Keyboard}
        label="Show keys"
        title="Show keys (?)"
        aria-pressed={showsKeys}
        onClick={overlays.toggleKeys}
      />
      <ScreenshotTool session={session} />
      <Tool icon={Settings} label="Preferences" onClick={() => session.openPreferences()} />
    </nav>
  );
}
