import type { PhoneKey } from '../../../../common/keys';
import type { Rect, Size } from '../../../base/geometry';
import { drawIcon } from '../../../ui/icon';
import { fail } from '../../vm/errors';
import { libraryClass, routine, slot, type Vm } from '../../vm/library';
import type { JavaString } from '../../vm/model';
import { cancel, post } from '../events';
import type { AlertType } from './alert-type';
import { addCommandTo, COMMAND_TYPES, makeCommand, type Command } from './command';
import { setCurrent } from './current';
import { isShown, keepMoving, SHOWING, type Displayable } from './displayable';
import type { Gauge } from './items/gauge';
import { LABELS, type Label } from './page/labels';
import type { Look } from './page/look';
import { freshView, NO_FOCUS } from './page/page';
import { drawPicture, pictureOf, placeIn, sizeWithin, type Picture } from './page/pictures';
import { NO_ROW, rowsOf, type Row } from './page/scroller';
import { ALIGN, paragraph } from './page/text';
import { Screen, type Body } from './screen';
import { inWords } from './spoken';

const FOREVER = -2;
const DEFAULT_TIMEOUT_MS = 2500;
/** Text of more lines than about this is set from the left, to be read. */
const MOST_CENTRED_CHARACTERS = 80;

const DISMISS = slot<{ command: Command | null }>('lcdui.dismiss', () => ({ command: null }));

const dismissCommand = (vm: Vm) =>
  (vm.state(DISMISS).command ??= makeCommand(vm, COMMAND_TYPES.OK));

const timeOut = routine('Alert.timeOut', (vm, { alert }: { alert: Alert }): void => {
  alert.hasTimer = false;
  if (!alert.isModal(vm)) alert.dismiss(vm);
});

function centredRow(look: Look, size: Size, draw: (place: Rect) => void): Row {
  return {
    height: size.height + look.margin,
    draw: (area) => draw(placeIn(area, size, ALIGN.centre)),
  };
}

export class Alert extends Screen {
  string: JavaString | null = null;
  picture: Picture | null = null;
  alertType: AlertType | null = null;
  indicator: Gauge | null = null;
  timeoutMs = DEFAULT_TIMEOUT_MS;
  hasTimer = false;
  next: Displayable | null = null;

  override get isMoving(): boolean {
    return super.isMoving || (this.indicator?.isMoving ?? false);
  }

  override show(vm: Vm, previous: Displayable | null): void {
    super.show(vm, previous);
    this.view = freshView(false);
    this.setTimer(vm);
  }

  override hide(vm: Vm): void {
    this.clearTimer(vm);
  }

  override perform(vm: Vm, command: Command): void {
    this.clearTimer(vm);
    if (this.listener) super.perform(vm, command);
    else if (this.next && vm.state(SHOWING).asked === this) setCurrent(vm, this.next);
  }

  /** It waits for the player if there is a choice to make, or more to read than fits. */
  isModal(vm: Vm): boolean {
    return this.timeoutMs === FOREVER || this.commands.size > 1 || this.layOut(vm).scrolls;
  }

  dismiss(vm: Vm): void {
    const [only] = this.commands;
    this.perform(vm, only ?? dismissCommand(vm));
  }

  /** From now, if it is on the screen. */
  setTimer(vm: Vm): void {
    this.clearTimer(vm);
    this.hasTimer = isShown(vm, this) && this.timeoutMs !== FOREVER;
    if (this.hasTimer) post(vm, timeOut.frame({ alert: this }), this.timeoutMs);
  }

  protected override body(look: Look): Body {
    const text = this.string?.text ?? '';
    const words = paragraph(look, 'body', text, look.width - look.margin);
    const align = text.length > MOST_CENTRED_CHARACTERS ? ALIGN.left : ALIGN.centre;
    const textRow: Row = {
      height: text ? words.height : 0,
      draw: (area, clip) =>
        words.draw(placeIn(area, words, ALIGN.centre), clip, look.screen.theme.text, align),
    };
    const rest = [textRow, this.indicator?.row(look, 0) ?? NO_ROW];
    const rows = rowsOf([this.pictureRow(look, words.height), ...rest]);
    return { rows, focus: NO_FOCUS, isCentred: true };
  }

  protected override words(): string {
    return inWords(this.string?.text, this.indicator?.words());
  }

  protected override get fireLabel(): Label | undefined {
    return this.commands.size === 0 ? LABELS.ok : undefined;
  }

  protected override use(vm: Vm, key: PhoneKey): boolean {
    if (key !== 'fire' || this.commands.size > 1) return false;
    this.dismiss(vm);
    return true;
  }

  private pictureRow(look: Look, textHeight: number): Row {
    const { picture } = this;
    const { screen } = look;
    if (picture) {
      const size = sizeWithin(picture.image, look.width);
      return centredRow(look, size, (place) => drawPicture(look, picture, place));
    }
    const icon = this.alertType?.icon;
    // An icon must not be what makes it scroll, and so wait.
    if (!icon || screen.isMono || textHeight > screen.height / 4) return NO_ROW;
    const side = screen.width >> 2;
    return centredRow(look, { width: side, height: side }, (at) => drawIcon(screen, icon, at));
  }

  private clearTimer(vm: Vm): void {
    const { name } = timeOut.frame({ alert: this });
    if (this.hasTimer) cancel(vm, (frame) => frame.name === name);
    this.hasTimer = false;
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Alert: Alert;
  }
}

/** Unless told what comes next, it gives way to what it, or the alert before it, has covered. */
export function showAlert(vm: Vm, alert: Alert, next: Displayable | null = null): void {
  const { asked } = vm.state(SHOWING);
  alert.next = next ?? (asked instanceof Alert ? asked.next : asked);
  setCurrent(vm, alert);
  alert.setTimer(vm);
}

function setIndicator(vm: Vm, self: Alert, gauge: Gauge | null): void {
  if (gauge === self.indicator) return;
  if (gauge && !gauge.suitsAlert) fail('IllegalArgumentException');
  if (self.indicator) self.indicator.owner = null;
  if (gauge) gauge.owner = self;
  self.indicator = gauge;
  keepMoving(vm);
}

export const ALERT = libraryClass('javax.microedition.lcdui.Alert', {
  extends: 'Screen',
  state: Alert,
  statics: { 'int FOREVER': FOREVER, 'Command DISMISS_COMMAND': dismissCommand },
  methods: {
    'new(StringRef?)': (_, self, title) => void (self.title = title),
    'new(StringRef?, StringRef?, Image?, AlertType?)'(vm, self, title, string, image, alertType) {
      Object.assign(self, { title, string, picture: pictureOf(vm, image), alertType });
    },
    'int getDefaultTimeout()': () => DEFAULT_TIMEOUT_MS,
    'int getTimeout()': (vm, self) => (self.isModal(vm) ? FOREVER : self.timeoutMs),
    'void setTimeout(int)'(vm, self, ms) {
      self.timeoutMs = ms > 0 || ms === FOREVER ? ms : fail('IllegalArgumentException');
      self.setTimer(vm);
    },
    'AlertType getType()': (_, self) => self.alertType,
    'void setType(AlertType?)': (_, self, alertType) => void (self.alertType = alertType),
    'String getString()': (_, self) => self.string,
    'void setString(StringRef?)': (_, self, string) => void (self.string = string),
    'Image getImage()': (_, self) => self.picture?.image ?? null,
    'void setImage(Image?)': (vm, self, image) => void (self.picture = pictureOf(vm, image)),
    'Gauge getIndicator()': (_, self) => self.indicator,
    'void setIndicator(Gauge?)': setIndicator,
    'void addCommand(Command)'(vm, self, command) {
      if (command !== dismissCommand(vm)) addCommandTo(vm, self.commands, command);
    },
  },
});
