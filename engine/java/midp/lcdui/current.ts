// Changing what is on the screen, and bringing the player's input to it.
import type { KeyEvent } from '../../../stage/stage';
import { routine, type Vm } from '../../vm/library';
import { post, postingFirst, postInput } from '../events';
import { LIFE, resumeIfPaused } from '../midlet';
import { SHOWING, type Displayable, type PointerEvent } from './displayable';

const change = routine<object, void>('lcdui.change', (vm): void => {
  const showing = vm.state(SHOWING);
  const { asked, shown } = showing;
  if (asked === shown) return;
  showing.shown = asked;
  postingFirst(vm, () => {
    // Its menu has hidden it already.
    if (shown?.menu) shown.menu = null;
    else shown?.hide(vm);
    asked?.show(vm, shown);
  });
});

export function setCurrent(vm: Vm, next: Displayable): void {
  const showing = vm.state(SHOWING);
  vm.state(LIFE).hasScreen = true;
  if (showing.asked === next) return;
  showing.asked = next;
  post(vm, change.frame({}));
}

export type PlayerInput = KeyEvent | PointerEvent | { text: string };

const deliver = routine('lcdui.input', (vm, { input }: { input: PlayerInput }): void => {
  const { shown } = vm.state(SHOWING);
  postingFirst(vm, () => {
    resumeIfPaused(vm);
    if ('key' in input) shown?.key(vm, input);
    else if ('text' in input) shown?.enter(vm, input.text);
    else shown?.point(vm, input);
  });
});

export function giveInput(vm: Vm, input: PlayerInput): void {
  postInput(vm, deliver.frame({ input: { ...input } }));
}
