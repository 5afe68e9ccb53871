// An import ends in a reload, which takes Preferences away. So it is for the phone to say how it went.
import * as z from 'zod/mini';
import type { HostStartup } from '../../common/host';
import { sentences, t, type Words } from '../../common/language/words';

/** On the page's history entry, which outlives a reload. */
const importMarkSchema = z.object({ importNews: z.string(), isTrouble: z.optional(z.boolean()) });

type ImportMark = z.infer<typeof importMarkSchema>;

export function restartAfterImport(mark: ImportMark): void {
  history.replaceState(mark, '');
  location.reload();
}

export function takeImportMark(): ImportMark | undefined {
  const mark = importMarkSchema.safeParse(history.state).data;
  if (mark) history.replaceState(null, '');
  return mark;
}

/** All that the phone is to say as it starts. */
export function toldOf(
  mark: ImportMark | undefined,
  notices: Words[],
): Pick<HostStartup, 'notices' | 'news'> {
  if (!mark) return { notices };
  const words = sentences(
    mark.importNews,
    t('What was here before is kept in Preferences, under Data.'),
  );
  return mark.isTrouble ? { notices: [...notices, words] } : { notices, news: words };
}
