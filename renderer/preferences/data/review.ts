import { readBackup, requireBackupSize, writeBackup, type Backup } from '../../../common/backup';
import { listed, phrase, sentences, t, type Words } from '../../../common/language/words';
import type { Settings } from '../../../common/settings';
import type { Inspection } from '../../../engine/protocol';
import { EngineLink } from '../../engine-link';
import type { Model } from '../model';
import { fileReplacements, type Replacement } from './file-replacements';

export interface Review {
  /** The backup to hand to the host. */
  text: string;
  replacements: Replacement[];
  /** What the backup holds that is no game of this Candybar's. */
  leftOut: string[];
}

/** Unlike `File.text`, a `FileReader` follows a byte-order mark, and so reads UTF-16 too. */
export async function textOf(file: File): Promise<string> {
  requireBackupSize(file.size);
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  if (typeof reader.result !== 'string') throw new Error(t('backup|It could not be read.'));
  return reader.result;
}

function summaryOf({ handset, volume, keyBindings, padBindings }: Settings, model: Model): Words {
  const name = model.settings.handsets.get().find(({ id }) => id === handset)?.name ?? handset;
  const hasOwnKeys = Object.keys({ ...keyBindings, ...padBindings }).length > 0;
  return hasOwnKeys
    ? phrase('{name}, volume {volume}, own keys', { name, volume })
    : phrase('{name}, volume {volume}, default keys', { name, volume });
}

/** Only the engine knows the games. This one is never switched on. */
async function inspect(
  { settings }: Model,
  ...shelves: Record<string, string>[]
): Promise<Inspection[][]> {
  const engine = new EngineLink();
  try {
    engine.send({ type: 'language', pack: settings.language.get() });
    return await Promise.all(shelves.map((saves) => engine.inspect(saves)));
  } finally {
    engine.close();
  }
}

function savesOfGames(saves: Backup['saves'], games: Inspection[]): Backup['saves'] {
  const isGame = (name: string) => games.some(({ id }) => id === name);
  return Object.fromEntries(Object.entries(saves).filter(([name]) => isGame(name)));
}

/** The host's backup, less any stray file that lay among the saves. */
export async function backupToExport(model: Model): Promise<string> {
  const { settings, saves } = readBackup(await model.host.exportData());
  const [games = []] = await inspect(model, {});
  return writeBackup({ settings, saves: savesOfGames(saves, games) });
}

/**
 * Checks a backup whole and changes nothing. Rejects with the cause, if it cannot be imported.
 * `reach` says whether it stands for the games that it names, or for all of them.
 * `files` are the paths of the Java games' and handsets' files that come with it.
 */
export async function reviewBackup(
  text: string,
  reach: 'named' | 'all',
  model: Model,
  files: string[] = [],
): Promise<Review> {
  const { settings, saves: found } = readBackup(text);
  const current = readBackup(await model.host.exportData());
  const [incoming = [], present = []] = await inspect(model, found, current.saves);

  const faults = incoming.flatMap(({ title, problem }) =>
    problem ? t('a save’s fault|{title}: {problem}', { title, problem }) : [],
  );
  if (faults.length > 0) throw new Error(sentences(...faults));

  const saves = savesOfGames(found, incoming);
  const leftOut = Object.keys(found).filter((name) => !Object.hasOwn(saves, name));
  const lacking = incoming.map(({ id }) => id).filter((id) => !(id in saves));
  const unplayed = reach === 'all' ? lacking : [];

  const replacements: Replacement[] = incoming
    .filter(({ id }) => id in saves || (unplayed.includes(id) && id in current.saves))
    .map(({ id, title, summary }) => {
      const replaced = present.find((save) => save.id === id);
      return { title, now: replaced?.problem ?? replaced?.summary ?? '', after: summary };
    });
  if (settings) {
    const now = summaryOf(model.settings.get(), model);
    replacements.unshift({ title: phrase('Settings'), now, after: summaryOf(settings, model) });
  }
  if (files.length > 0) {
    const here = await model.host.backups.listFiles();
    replacements.push(...fileReplacements(here, files, reach === 'all'));
  }
  if (replacements.length === 0) {
    throw new Error(t('This Candybar has no such game: {games}.', { games: listed(leftOut) }));
  }
  return { text: writeBackup({ settings, saves, unplayed }), replacements, leftOut };
}
