import { routine, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';

/** A routine that holds the monitor of `self`, so that no other thread changes it while Java code runs. */
export function lockingRoutine<State extends { self: JavaObject }, Result>(
  name: string,
  body: (vm: Vm, state: State) => Result,
): (vm: Vm, state: State) => Result {
  const run = routine(name, (vm, frame: { state: State; isHeld: boolean }) => {
    const { self } = frame.state;
    frame.isHeld ||= vm.monitors.tryEnter(self) || vm.threads.park(self);
    let result;
    try {
      result = body(vm, frame.state);
    } catch (thrown) {
      const error = vm.caught(thrown);
      vm.monitors.exit(self);
      throw error;
    }
    vm.monitors.exit(self);
    return result;
  });
  return (vm, state) => run(vm, { state, isHeld: false });
}
