import { t } from '../../common/language/words';
import type { Handset } from '../../common/skin';
import type { Session } from '../session';
import { boxStyle } from './box';
import { DrawnKeys } from './drawn-keys';
import { Hints } from './hints/hints';
import { KeyMap } from './key-map';
import { Keypad } from './keypad';
import type { Layout } from './layout';
import { Lcd } from './lcd';
import { pictureUrlOf } from './pictures';
import { useShake } from './shake';
import { useGlide } from './use-glide';
import { useObservable } from './use-observable';
import { useSettled } from './use-settled';
import './phone.css';

interface PhoneProps {
  session: Session;
  handset: Handset;
  layout: Layout;
  /** A change of this glides. */
  isClose?: boolean;
  /** Other keys take the place of its own. */
  isKeyless?: boolean;
}

/** A blur costs as much to rasterise as the body itself, so it comes a moment later. */
function Shadow({ handset }: { handset: Handset }) {
  if (!useSettled(handset.id)) return null;
  return (
    <div className="phone-shadow">
      <img src={pictureUrlOf(handset)} alt="" />
    </div>
  );
}

/** The handset. A swap keeps the buttons, so held keys and the focus carry over. */
export function Phone({ session, handset, layout, isClose = false, isKeyless }: PhoneProps) {
  const element = useShake(session.vibrations);
  useGlide(element, layout.phone, isClose);
  const showsKeys = useObservable(session.overlays.showsKeys);
  const Labels = showsKeys ? KeyMap : Hints;
  const style = {
    ...boxStyle(layout.phone),
    '--unit': `${layout.scale}px`,
    '--glow': handset.glow,
  };
  return (
    <div ref={element} className="phone" data-handset={handset.id} style={style}>
      <Shadow handset={handset} />
      <div className="phone-body">
        <img
          src={pictureUrlOf(handset)}
          alt={t('The {name} handset', { name: handset.name })}
          draggable={false}
        />
      </div>
      {isKeyless ? (
        <DrawnKeys handset={handset} />
      ) : (
        <Keypad keys={session.keys} handset={handset} scale={layout.scale} />
      )}
      <Lcd
        session={session}
        screen={handset.screen}
        box={layout.lcd}
        magnification={layout.magnification}
      />
      {!isKeyless && <Labels settings={session.settings} handset={handset} scale={layout.scale} />}
    </div>
  );
}
