// What the page and the worker that reads games say to each other.
import { phrase } from '../language/words';
import type { NewGame } from './game-library';

/** In one drop or choice, and in one zip. */
export const MAX_FILES = 100_000;
export const TOO_MANY_FILES = phrase('There are too many files: the limit is {most} at a time.', {
  most: MAX_FILES,
});

export interface ListedFile {
  /** With slashes, and only ever shown or compared. */
  path: string;
  size: number;
}

export interface Source extends ListedFile {
  /** Called at most once. Rejects with a message for the player. */
  open(): Promise<Blob>;
}

export type Finding = {
  path: string;
  /** How much of the work is now done, from 0 to 1. */
  share: number;
} & (
  | { kind: 'game'; game: NewGame }
  /** A handset's `skin.json` and its picture, by their names. */
  | { kind: 'skin'; folder: string; files: Map<string, Blob> }
  | { kind: 'skipped'; cause: string }
  /** A readme, a picture or the like, that nobody took for a game. */
  | { kind: 'other' }
);

export interface ReaderCalls {
  begin(files: ListedFile[]): void;
  /** Null at the end. Nothing is read ahead, so memory holds one game at a time. */
  next(): Promise<Finding | null>;
}

export interface ReaderNeeds {
  /** One of the files that `begin` was given. The worker itself can fetch nothing. */
  open(index: number): Promise<Blob>;
}
