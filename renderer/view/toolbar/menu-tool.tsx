import { useEffect, useState, type MouseEvent } from 'react';
import { phrase } from '../../../common/language/words';
import type { Session } from '../../session';
import type { ToolbarMenuProps } from './menu';
import { Tool, type ToolProps } from './tool';

type MenuModule = typeof import('./menu');

/** The menu's code is large, so it waits until the phone has started, or until it is asked for. */
const FETCH_DELAY_MS = 1000;
const FETCH_TROUBLE = phrase('The menu could not be fetched. Reload the page to try again.');

interface MenuToolProps extends ToolProps, Pick<ToolbarMenuProps, 'items' | 'side'> {
  session: Session;
  /** Called before the phone is paused. */
  onOpen?: () => void;
}

/** A tool that drops a menu, and has the phone wait. */
export function MenuTool({ session, items, side, onOpen, ...tool }: MenuToolProps) {
  const [menu, setMenu] = useState<MenuModule>();
  const [opener, setOpener] = useState<HTMLElement>();
  const close = () => setOpener(undefined);

  useEffect(() => {
    // A failure is told of only if the menu is then asked for.
    const fetchMenu = () => void import('./menu').then(setMenu, () => undefined);
    const timer = setTimeout(fetchMenu, FETCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => opener && session.setAside(), [opener, session]);

  const toggle = ({ currentTarget }: MouseEvent<HTMLElement>) => {
    if (opener) return close();
    onOpen?.();
    setOpener(currentTarget);
    import('./menu').then(setMenu, () => {
      close();
      session.overlays.tell(FETCH_TROUBLE, 'trouble');
    });
  };

  return (
    <>
      <Tool {...tool} aria-haspopup="menu" aria-expanded={opener !== undefined} onClick={toggle} />
      {opener && menu && (
        <menu.ToolbarMenu
          tool={opener}
          label={tool.label}
          items={items}
          side={side}
          onClose={close}
        />
      )}
    </>
  );
}
