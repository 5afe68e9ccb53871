import type { Icon } from '../ui/icon';
import { ICONS } from '../ui/icons';
import type { Suite, SuiteMidlet } from './suite';

export function iconOf(_suite: Suite, _midlet: SuiteMidlet | undefined): Icon {
  return ICONS.resume;
}
