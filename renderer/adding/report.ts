import type { Words } from '../../common/language/words';

export interface Line {
  path: string;
  /** A game's title, or why the file was skipped. */
  words: Words;
}

/** How adding goes, or went. */
export interface Report {
  stage: 'working' | 'done' | 'cancelled';
  /** From 0 to 1, or null while the files are being listed. */
  share: number | null;
  path: string;
  added: Line[];
  present: Line[];
  handsets: Line[];
  skipped: Line[];
  /** Readmes, pictures and the like. */
  others: number;
}

export function newReport(): Report {
  return {
    stage: 'working',
    share: null,
    path: '',
    added: [],
    present: [],
    handsets: [],
    skipped: [],
    others: 0,
  };
}
