import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject, type JavaString } from '../../vm/model';

export class Ticker extends JavaObject {
  string: JavaString | null = null;
  /** It goes on from screen to screen, and begins again with each new string. */
  sinceMs = 0;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Ticker: Ticker;
  }
}

function setString(vm: Vm, self: Ticker, string: JavaString): void {
  if (string.text !== self.string?.text) self.sinceMs = vm.nowMs;
  self.string = string;
}

export const TICKER = libraryClass('javax.microedition.lcdui.Ticker', {
  state: Ticker,
  methods: {
    'new(StringRef)': setString,
    'void setString(StringRef)': setString,
    'String getString()': (_, self) => self.string,
  },
});
