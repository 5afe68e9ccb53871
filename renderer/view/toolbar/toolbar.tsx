import { ArrowLeft, FilePlus, Keyboard, PictureInPicture2, Settings, ZoomIn } from 'lucide-react';
import { t } from '../../../common/language/words';
import type { Settings as Stored } from '../../../common/settings';
import type { Handset } from '../../../common/skin';
import { chooseGames } from '../../add-games';
import type { Session } from '../../session';
import { toolbarHeightOf, type Viewport } from '../layout';
import { useObservable } from '../use-observable';
import { Tool } from './tool';
import { FullScreenTool, HandsetTool, ScreenshotTool, SoundTool } from './tools';
import './toolbar.css';

interface ToolbarProps {
  session: Session;
  handset: Handset;
  viewport: Viewport;
  isCloseUp?: boolean;
}

export function Toolbar({ session, handset, viewport, isCloseUp }: ToolbarProps) {
  const { host, settings, overlays } = session;
  const showsKeys = useObservable(overlays.showsKeys);
  const show = (view: Stored['view']) => () => {
    overlays.showsKeys.set(false);
    if (document.fullscreenElement) void document.exitFullscreen();
    settings.change({ view });
  };
  return (
    <nav
      className="toolbar"
      aria-label={t('Toolbar')}
      style={{ height: toolbarHeightOf(viewport) }}
    >
      {isCloseUp && (
        <Tool
          icon={ArrowLeft}
          label={t('Back')}
          showsLabel={!viewport.isTouch}
          onClick={show('desk')}
        />
      )}
      <HandsetTool session={session} handset={handset} />
      <span className="toolbar-gap" />
      {isCloseUp ? (
        <FullScreenTool session={session} />
      ) : (
        <Tool icon={ZoomIn} label={t('Close-up view')} onClick={show('closeUp')} />
      )}
      {host.desktop && !isCloseUp && (
        <Tool icon={PictureInPicture2} label={t('Floating view')} onClick={show('floating')} />
      )}
      <span className="toolbar-rule" />
      <Tool icon={FilePlus} label={t('Add a Java game')} onClick={() => chooseGames(host)} />
      <SoundTool session={session} />
      {(!viewport.isTouch || showsKeys) && (
        <Tool
          icon={Keyboard}
          label={t('Show keys')}
          title={t('Show keys (?)')}
          aria-pressed={showsKeys}
          onClick={overlays.toggleKeys}
        />
      )}
      <ScreenshotTool session={session} />
      <Tool icon={Settings} label={t('Preferences')} onClick={() => session.openPreferences()} />
    </nav>
  );
}
