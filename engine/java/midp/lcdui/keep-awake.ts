import { routine, type Vm } from '../../vm/library';
import { post } from '../events';

const doNothing = routine<object, void>('lcdui.awake', () => {});

/** Ticks and frames come only while an event is waiting. */
export function keepAwake(vm: Vm, ms: number): void {
  post(vm, doNothing.frame({}), ms);
}
