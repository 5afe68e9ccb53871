import { keyboardBindings } from '../../common/bindings';
import { LEAN_CODE } from '../lean';
import type { Session } from '../session';
import { hintFor } from './hints';
import { keyAt } from './key-button';
import { Typing } from './typing';

/** The keys that work a focused button. */
const ACTIVATING_CODES = new Set(['Enter', 'NumpadEnter', 'Space']);

const SHORTCUT_MODIFIERS = ['Control', 'Meta', 'Alt'] as const;
const SWAP_STEPS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowRight: 1 };

/** A modifier that the player has bound to a phone key makes no shortcuts. */
function isShortcut(event: KeyboardEvent, { settings, keys }: Session): boolean {
  const isPlaying = (code: string) =>
    code === event.code
      ? keyboardBindings(settings.get()).has(code)
      : keys.isHolding(`keyboard:${code}`);
  return SHORTCUT_MODIFIERS.some(
    (name) => event.getModifierState(name) && ![`${name}Left`, `${name}Right`].some(isPlaying),
  );
}

/** Where a layout has no Latin letter on that key, as in Russian, it goes by position. */
function isComma({ key, code }: KeyboardEvent): boolean {
  return key === ',' || (code === 'Comma' && !/^[a-z]$/i.test(key));
}

/** The way to `end` while letters type, for a keyboard with no End key. */
function hangUp(event: KeyboardEvent, { keys }: Session): void {
  event.preventDefault();
  if (event.repeat) return;
  keys.press('keyboard:shortcut', 'end');
  keys.release('keyboard:shortcut');
}

function onShortcut(event: KeyboardEvent, session: Session): void {
  // macOS sends no keyup for a key that is let go while Cmd is held.
  if (event.metaKey) session.keys.releaseAll('keyboard');
  if (event.altKey || event.shiftKey) return;

  // The desktop app's menu has this one.
  if (isComma(event) && !session.host.desktop) {
    event.preventDefault();
    return session.openPreferences();
  }

  if (event.code === 'ArrowDown') return hangUp(event, session);

  const step = SWAP_STEPS[event.code];
  if (!step) return;
  event.preventDefault();
  if (event.repeat) return;
  session.settings.swapHandset(step);
  session.settings.retireHint('swap');
}

/** One of the page's own buttons, such as the toolbar's, if it has the focus. */
function focusedControl({ target }: KeyboardEvent): HTMLElement | undefined {
  return target instanceof HTMLButtonElement && !keyAt(target) ? target : undefined;
}

/** Returns whether the key was for the page, and so not for the phone. */
function onPageKey(event: KeyboardEvent, { overlays, settings, lean }: Session): boolean {
  const control = focusedControl(event);
  if (event.code === LEAN_CODE && !keyboardBindings(settings.get()).has(LEAN_CODE)) {
    if (!event.repeat) lean.toggle();
    settings.retireHint('lean');
    return true;
  }
  if (event.key === '?') {
    event.preventDefault();
    if (!event.repeat) overlays.toggleKeys();
    return true;
  }
  if (event.code === 'Escape' && (control || overlays.showsKeys.get())) {
    overlays.showsKeys.set(false);
    control?.blur();
    return true;
  }
  // Whatever is bound, Shift+Tab reaches the toolbar.
  if (event.code === 'Tab') return event.shiftKey || control !== undefined;
  return control !== undefined && ACTIVATING_CODES.has(event.code);
}

function onPhoneKey(event: KeyboardEvent, { keys, settings, facts }: Session): void {
  const numpadByLabel = settings.get().numpadByLabel || facts.get().isForDialling;
  const focusedKey = ACTIVATING_CODES.has(event.code) ? keyAt(event.target) : undefined;
  const key = focusedKey ?? keyboardBindings({ ...settings.get(), numpadByLabel }).get(event.code);
  if (!key) return;
  event.preventDefault();
  if (event.repeat) return;
  keys.press(`keyboard:${event.code}`, key);
  // The player is back at the phone, and their next Enter is meant for it.
  focusedControl(event)?.blur();

  const hint = focusedKey ? undefined : hintFor(key);
  if (hint) settings.retireHint(hint);
}

export function listenToKeyboard(session: Session): void {
  const typing = new Typing(session);
  const onKeyDown = (event: KeyboardEvent) => {
    // A menu or a dialog has the keyboard.
    if (session.keys.isLocked) return;
    if (isShortcut(event, session)) return onShortcut(event, session);
    if (!typing.takes(event) && !onPageKey(event, session)) onPhoneKey(event, session);
  };
  const onKeyUp = (event: KeyboardEvent) => {
    // A focused button is clicked when Space comes up, which would be a second press.
    if (session.keys.release(`keyboard:${event.code}`)) event.preventDefault();
  };
  // Ahead of a dialog, so that the Esc which closes it is not then taken for the phone's.
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', onKeyUp, { capture: true });
}
