import type { DirectionKey } from '../../common/keys';
import { directionsOf } from './stick';

/** A gamepad sends no events for its buttons. Once a frame would add up to 17 ms to a press. */
const POLL_MS = 6;
const RUMBLE = { strongMagnitude: 0.6, weakMagnitude: 0.8 };

/** A button, by its number, or one way of a stick. Its `id` is unique among all gamepads. */
export type PadInput = { id: string } & ({ button: string } | { direction: DirectionKey });

type Held = ReadonlyMap<string, PadInput>;

function connectedPads(): Gamepad[] {
  // A page that is not a secure context may lack it.
  return navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
}

function inputsHeldOn({ index, buttons, axes, mapping }: Gamepad, before: Held): PadInput[] {
  const pressed = buttons.flatMap(({ pressed }, button) =>
    pressed ? { id: `${index}/${button}`, button: String(button) } : [],
  );
  // In another mapping the later axes may be triggers, which rest at one end.
  const leaning = (mapping === 'standard' ? [0, 2] : [0]).flatMap((axis) => {
    const idOf = (direction: DirectionKey) => `${index}/${axis}/${direction}`;
    const [x = 0, y = 0] = axes.slice(axis);
    const directions = directionsOf(x, y, (direction) => before.has(idOf(direction)));
    return directions.map((direction) => ({ id: idOf(direction), direction }));
  });
  // A stick's lean is told before its click, which may be a slip.
  return [...leaning, ...pressed];
}

function heldNow(before: Held = new Map()): Held {
  const inputs = connectedPads().flatMap((pad) => inputsHeldOn(pad, before));
  return new Map(inputs.map((input) => [input.id, input]));
}

/**
 * Tells of each press and release, until `signal` aborts. Unplugging releases. It polls only while
 * a gamepad is connected and the page has the focus, and what is held by then is not a press.
 */
export function watchGamepads(
  onChange: (input: PadInput, down: boolean) => void,
  signal?: AbortSignal,
): void {
  let held = heldNow();
  let hasFocus = document.hasFocus();
  let timer: ReturnType<typeof setInterval> | undefined;

  function hold(now: Held): void {
    const before = held;
    held = now;
    for (const [id, input] of before) if (!now.has(id)) onChange(input, false);
    for (const [id, input] of now) if (!before.has(id)) onChange(input, true);
  }

  function pollIfNeeded(): void {
    clearInterval(timer);
    if (!hasFocus || connectedPads().length === 0) return hold(new Map());
    timer = setInterval(() => hold(heldNow(held)), POLL_MS);
  }

  function setFocus(isFocused: boolean): void {
    hasFocus = isFocused;
    if (isFocused) held = heldNow();
    pollIfNeeded();
  }

  addEventListener('gamepadconnected', pollIfNeeded, { signal });
  addEventListener('gamepaddisconnected', pollIfNeeded, { signal });
  addEventListener('focus', () => setFocus(true), { signal });
  addEventListener('blur', () => setFocus(false), { signal });
  signal?.addEventListener('abort', () => clearInterval(timer));
  pollIfNeeded();
}

export function rumble(ms: number): void {
  for (const { vibrationActuator } of connectedPads()) {
    // Many gamepads have no motor, and a hidden page is refused.
    vibrationActuator?.playEffect('dual-rumble', { ...RUMBLE, duration: ms }).catch(() => {});
  }
}
