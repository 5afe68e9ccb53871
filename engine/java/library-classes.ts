import { LibraryIndex } from './vm/library-index';

const modules = import.meta.glob<object>(
  ['./{cldc,midp,vendors}/**/*.ts', '!**/*.test.ts', '!**/*.d.ts', '!**/testing/**'],
  { eager: true },
);

/** Every class that any file of the library exports. */
export const LIBRARY = new LibraryIndex(Object.values(modules));
