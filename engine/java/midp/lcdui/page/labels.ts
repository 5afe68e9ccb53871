// The phone's own words on a MIDlet's pages.
import { Phrase, phrase } from '../../../../../common/language/words';

/**
 * A MIDlet can tell how its page is laid out, so that must not depend on the language in use.
 * The page is laid out round a stand-in, and the words are fitted into that as they are drawn.
 */
export class OwnLabel extends Phrase {
  constructor(
    readonly standIn: string,
    words: Phrase,
    /** For where the words do not fit. */
    readonly brief = '',
  ) {
    super(words.toString);
  }
}

/** A string is the MIDlet's. */
export type Label = string | OwnLabel;

export type KeyLabels = Partial<Record<'left' | 'centre' | 'right', Label>>;

export const standInOf = (label: Label): string =>
  typeof label === 'string' ? label : label.standIn;

export const LABELS = {
  back: new OwnLabel('Back', phrase('Back')),
  cancel: new OwnLabel('Cancel', phrase('Cancel')),
  change: new OwnLabel('Change', phrase('soft key|Change')),
  exit: new OwnLabel('Exit', phrase('Exit')),
  help: new OwnLabel('Help', phrase('Help')),
  mark: new OwnLabel('Mark', phrase('check box|Mark')),
  ok: new OwnLabel('OK', phrase('OK')),
  options: new OwnLabel('Options', phrase('Options')),
  select: new OwnLabel('Select', phrase('Select')),
  stop: new OwnLabel('Stop', phrase('command|Stop')),
  unmark: new OwnLabel('Unmark', phrase('check box|Unmark')),
};
