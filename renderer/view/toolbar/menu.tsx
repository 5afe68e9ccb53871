import { Menu } from '@base-ui/react/menu';
import { Check } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import './menu.css';

const GAP_BELOW_TOOLBAR = 2;
const MARGINS = { left: 4, right: 4, bottom: 6 };

export interface MenuItem {
  id: string;
  label: string;
  detail?: string;
  /** Only for one of a set of choices. */
  isChosen?: boolean;
  choose: () => void;
}

export interface ToolbarMenuProps {
  /** The button that opens and closes it. */
  tool: HTMLElement;
  label: string;
  items: readonly MenuItem[];
  /** The side of the toolbar that the menu hangs from. */
  side: 'left' | 'right';
  onClose: () => void;
}

function focusChoice(menu: HTMLElement | null): void {
  const chosen = menu?.querySelector<HTMLElement>('[aria-checked="true"]');
  (chosen ?? menu?.querySelector('button'))?.focus();
}

function Item({ label, detail, isChosen, choose }: MenuItem) {
  return (
    <Menu.Item
      render={(props) => <button type="button" {...props} />}
      nativeButton
      role={isChosen === undefined ? 'menuitem' : 'menuitemradio'}
      aria-checked={isChosen}
      onClick={choose}
    >
      {isChosen !== undefined && <Check size={15} aria-hidden />}
      {label} {detail && <small>{detail}</small>}
    </Menu.Item>
  );
}

/** An open menu. It gives the focus back to where it was, which after a click is the phone. */
export function ToolbarMenu({ tool, label, items, side, onClose }: ToolbarMenuProps) {
  const container = useRef<HTMLDivElement>(null);
  const [focused] = useState(document.activeElement);
  // The top layer is above hints and notices, which the toolbar is not.
  useLayoutEffect(() => container.current?.showPopover(), []);

  const close = (_isOpen: boolean, { reason, event, cancel }: Menu.Root.ChangeEventDetails) => {
    const isOnTool = event.target instanceof Node && tool.contains(event.target);
    // The tool's own click closes the menu, and would otherwise open it again.
    if (reason === 'outside-press' && isOnTool) cancel();
    else onClose();
  };

  return (
    <div ref={container} className="menu-layer" popover="manual">
      <Menu.Root
        open
        onOpenChange={close}
        onOpenChangeComplete={() => focusChoice(container.current)}
        modal={false}
        highlightItemOnHover={false}
      >
        <Menu.Portal container={container}>
          <Menu.Positioner
            anchor={tool.parentElement}
            positionMethod="fixed"
            align={side === 'left' ? 'start' : 'end'}
            sideOffset={GAP_BELOW_TOOLBAR}
            alignOffset={MARGINS[side]}
            collisionPadding={MARGINS}
          >
            <Menu.Popup
              className="menu"
              aria-label={label}
              finalFocus={() => focused instanceof HTMLButtonElement && focused}
              onKeyDown={(event) => {
                if (event.key === 'Tab') onClose();
                // No search by typing: letters and digits are the phone's keys, pressed by habit.
                if (event.key === 'Tab' || event.key.length === 1) event.preventBaseUIHandler();
              }}
            >
              {items.map((item) => (
                <Item key={item.id} {...item} />
              ))}
            </Menu.Popup>
          </Menu.Positioner>
        </Menu.Portal>
      </Menu.Root>
    </div>
  );
}
