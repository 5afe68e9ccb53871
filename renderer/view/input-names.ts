import { inputsOf, keyboardBindings } from '../../common/bindings';
import type { Control } from '../../common/keys';
import type { Settings } from '../../common/settings';
import { useKeyNames } from '../key-names';
import type { Observable } from '../observable';
import { useObservable } from './use-observable';

/** Names the keyboard keys that now work a control: the player's own choices first. */
export function useInputNames(observed: Observable<Settings>): (key: Control) => string[] {
  const settings = useObservable(observed);
  const nameOf = useKeyNames();
  const bindings = keyboardBindings(settings);
  return (key) => inputsOf(bindings, key).map(nameOf);
}
