import { hex, WHITE } from '../../../gfx/colour';
import { stroke } from '../../../gfx/painter';
import { icon, type Icon } from '../../../ui/icon';
import { ICONS, tile } from '../../../ui/icons';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';

const ALERT_ICONS = {
  info: ICONS.about,
  warning: ICONS.warning,
  error: icon([
    ...tile('#ff7a70', '#c62828'),
    [stroke(12, [33, 33], [67, 67]), WHITE],
    [stroke(12, [67, 33], [33, 67]), WHITE],
  ]),
  alarm: icon([
    ...tile('#ffc04d', '#d97f0a'),
    [stroke(62, [50, 50], [50, 51]), WHITE],
    [stroke(7, [50, 30], [50, 51], [64, 59]), hex('#1b1626')],
  ]),
  confirmation: icon([
    ...tile('#5fd66b', '#1d8f3c'),
    [stroke(12, [28, 52], [44, 68], [72, 34]), WHITE],
  ]),
};

type Kind = keyof typeof ALERT_ICONS;

export class AlertType extends JavaObject {
  /** Null for a MIDlet's own. */
  kind: Kind | null = null;

  get icon(): Icon | null {
    return this.kind && ALERT_ICONS[this.kind];
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    AlertType: AlertType;
  }
}

const typeOf = (kind: Kind) => (vm: Vm) => Object.assign(vm.create(AlertType), { kind });

export const ALERT_TYPE = libraryClass('javax.microedition.lcdui.AlertType', {
  state: AlertType,
  statics: {
    'AlertType INFO': typeOf('info'),
    'AlertType WARNING': typeOf('warning'),
    'AlertType ERROR': typeOf('error'),
    'AlertType ALARM': typeOf('alarm'),
    'AlertType CONFIRMATION': typeOf('confirmation'),
  },
  methods: {
    'protected new()': () => {},
    'boolean playSound(Display)': () => false,
  },
});
