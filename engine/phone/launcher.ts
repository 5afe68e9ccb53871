import type { Stage } from '../stage/stage';
import { List } from '../ui/list';
import type { PhoneContext } from './phone-context';

export function launcher(phone: PhoneContext, onBack: () => void, cursor = 0): Stage {
  const items = phone.apps.map((app) => ({
    label: app.title,
    icon: app.icon,
    get detail() {
      return app.detail;
    },
    choose: () => app.open(),
  }));
  return new List(phone, { title: 'Games', items, onBack, cursor });
}
