import type { Handset } from '../../common/skin';
import { Adding } from '../adding/view';
import type { Observable } from '../observable';
import type { Session } from '../session';
import { CloseUp } from './close-up';
import { Desk, type ViewProps } from './desk';
import { Floating } from './floating';
import { InHand } from './in-hand';
import type { Viewport } from './layout';
import { Notices } from './notices';
import { Preferences } from './preferences';
import { useObservable } from './use-observable';
import './view.css';

function View(props: ViewProps) {
  const { settings, overlays, host } = props.session;
  const { view, thumbKeys } = useObservable(settings);
  const showsKeys = useObservable(overlays.showsKeys);
  if (view === 'floating' && host.desktop) return <Floating {...props} desktop={host.desktop} />;
  if (props.viewport.isTouch && thumbKeys && !showsKeys)
    return <InHand {...props} isCloseUp={view === 'closeUp'} />;
  // The close-up has no keypad to lay the bindings over.
  return view === 'closeUp' && !showsKeys ? <CloseUp {...props} /> : <Desk {...props} />;
}

interface AppProps {
  session: Session;
  shownHandset: Observable<Handset | null>;
  viewport: Observable<Viewport>;
}

export function App({ session, shownHandset, viewport }: AppProps) {
  // All that is below is rendered again, and so nothing that is memoised may hold words.
  useObservable(session.settings.language);
  const handset = useObservable(shownHandset);
  const room = useObservable(viewport);
  const showsPreferences = useObservable(session.overlays.showsPreferences);
  return (
    <>
      {handset && <View session={session} handset={handset} viewport={room} />}
      <Notices session={session} viewport={room} />
      {showsPreferences && <Preferences session={session} />}
      <Adding session={session} />
    </>
  );
}
