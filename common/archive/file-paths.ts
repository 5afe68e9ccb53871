// The files that a backup holds beside `backup.json`. Each has the same path in the app's folder.
const MIB = 2 ** 20;
const HASH = '([0-9a-f]{32})';

const inGames = (folder: string, ending: string) =>
  new RegExp(`^games/${folder}/${HASH}\\.${ending}$`);

/** No limit is below what the library or the skins folder takes. */
const KINDS = [
  { kind: 'jar', pattern: inGames('jars', 'jar'), maxBytes: 64 * MIB },
  { kind: 'jad', pattern: inGames('jars', 'jad'), maxBytes: 4 * MIB },
  { kind: 'stores', pattern: inGames('stores', 'stores'), maxBytes: 128 * MIB },
  { kind: 'waiting', pattern: inGames('moments', 'waiting'), maxBytes: 128 * MIB },
  { kind: 'slot', pattern: inGames('moments', 'slot-(?:quick|undo|[1-6])'), maxBytes: 128 * MIB },
  { kind: 'picture', pattern: inGames('pictures', 'png'), maxBytes: 8 * MIB },
  { kind: 'removed', pattern: inGames('entries', 'removed\\.json'), maxBytes: MIB },
  { kind: 'entry', pattern: inGames('entries', 'json'), maxBytes: MIB },
  {
    kind: 'skin',
    pattern: /^skins\/([^/]+)\/[^/]+\.(?:json|svg|png|jpe?g|webp|txt|md)$/i,
    maxBytes: 8 * MIB,
  },
] as const;

export type FileKind = (typeof KINDS)[number]['kind'];

export interface PlayerFile {
  path: string;
  kind: FileKind;
  /** The hash of its game or suite, or its handset's folder. */
  owner: string;
  maxBytes: number;
}

const MAX_NAME_BYTES = 200;
/** Hidden, or not a plain name on one of the three systems. */
const UNFIT_NAME = /^\.|[. ]$|[\p{Cc}\\:*?"<>|]|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;

function isFitName(name: string): boolean {
  return !UNFIT_NAME.test(name) && new TextEncoder().encode(name).length <= MAX_NAME_BYTES;
}

/** No other path is ever read for a backup, or written from one. */
export function playerFileAt(path: string): PlayerFile | undefined {
  if (!/^(?:games|skins)\//.test(path) || !path.split('/').every(isFitName)) return undefined;
  for (const { kind, pattern, maxBytes } of KINDS) {
    const owner = pattern.exec(path)?.[1];
    if (owner) return { path, kind, owner, maxBytes };
  }
  return undefined;
}

/** Those of `paths` that are known, with every JAR before any entry. */
export function playerFilesAt(paths: Iterable<string>): PlayerFile[] {
  const rank = (file: PlayerFile) => KINDS.findIndex(({ kind }) => kind === file.kind);
  const files = [...paths].flatMap((path) => playerFileAt(path) ?? []);
  return files.toSorted((a, b) => rank(a) - rank(b));
}

export function ownersOf(files: readonly PlayerFile[], kind: FileKind): Set<string> {
  return new Set(files.filter((file) => file.kind === kind).map(({ owner }) => owner));
}

/** What a file manager leaves in a folder or a zip. */
export function isLitter(path: string): boolean {
  return /(?:^|\/)(?:__MACOSX\/|\.[^./]|(?:Thumbs\.db|desktop\.ini)$)/i.test(path);
}
