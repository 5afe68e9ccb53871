import { boxStyle } from '../box';
import { backdropOf, type ViewProps } from '../desk';
import { layOutCloseUp, layOutLeaning, type Layout } from '../layout';
import { Lcd } from '../lcd';
import { Phone } from '../phone';
import { useShake } from '../shake';
import { Toolbar } from '../toolbar/toolbar';
import { deckIn } from './deck';
import { ThumbKeys } from './thumb-keys';
import './in-hand.css';

function BareLcd({ session, handset, layout }: Omit<ViewProps, 'viewport'> & { layout: Layout }) {
  const style = { ...boxStyle(layout.phone), '--unit': '1px' };
  return (
    <div
      ref={useShake(session.vibrations)}
      className="phone"
      data-handset={handset.id}
      style={style}
    >
      <Lcd
        session={session}
        screen={handset.screen}
        box={layout.lcd}
        magnification={layout.magnification}
      />
    </div>
  );
}

/** For a touch screen: the LCD as large as fits, with keys that thumbs can reach. */
export function InHand({
  session,
  handset,
  viewport,
  isCloseUp,
}: ViewProps & { isCloseUp: boolean }) {
  const deck = deckIn(viewport);
  const style = {
    background: isCloseUp ? '#000' : backdropOf(handset),
    '--edge': handset.backdrop.edge,
    '--glow': handset.glow,
  };
  return (
    <div className="view in-hand" data-view={isCloseUp ? 'closeUp' : 'desk'} style={style}>
      <Toolbar session={session} handset={handset} viewport={viewport} isCloseUp={isCloseUp} />
      {isCloseUp ? (
        <BareLcd
          session={session}
          handset={handset}
          layout={layOutCloseUp(handset.screen, viewport, deck.margins)}
        />
      ) : (
        <Phone
          session={session}
          handset={handset}
          layout={layOutLeaning(handset, viewport, deck.margins)}
          isKeyless
        />
      )}
      <ThumbKeys keys={session.keys} deck={deck} />
    </div>
  );
}
