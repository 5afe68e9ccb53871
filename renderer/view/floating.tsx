import { Menu, Minus, Plus, X } from 'lucide-react';
import type { DesktopHost } from '../../common/host';
import { t } from '../../common/language/words';
import { zoomBeside } from '../../common/settings';
import { FLOATING_MARGINS } from '../../common/window-layout';
import type { ViewProps } from './desk';
import { AFLOAT, layOut } from './layout';
import { Phone } from './phone';
import { Tool } from './toolbar/tool';
import { useObservable } from './use-observable';
import './floating.css';

/** Only the phone, in a clear window with no frame. */
export function Floating({
  session,
  handset,
  viewport,
  desktop,
}: ViewProps & { desktop: DesktopHost }) {
  const { floatingZoom } = useObservable(session.settings);
  const layout = layOut(handset, viewport, AFLOAT);
  const zoomBy = (step: 1 | -1) => {
    const next = zoomBeside(floatingZoom, step);
    return { disabled: !next, onClick: () => session.settings.change({ floatingZoom: next }) };
  };
  return (
    <div className="view" data-view="floating">
      <nav
        className="floating-tools"
        aria-label={t('Window')}
        style={{ top: layout.phone.y - FLOATING_MARGINS.top }}
      >
        <Tool icon={Menu} label={t('Menu')} onClick={() => desktop.showMenu()} />
        <Tool icon={Minus} label={t('Zoom out')} {...zoomBy(-1)} />
        <Tool icon={Plus} label={t('Zoom in')} {...zoomBy(1)} />
        <Tool
          icon={X}
          label={t('window|Close')}
          data-closes
          onClick={() => desktop.closeWindow()}
        />
      </nav>
      <Phone session={session} handset={handset} layout={layout} />
    </div>
  );
}
