// Goes through whatever a player has chosen, a file at a time.
import { messageOf } from '../../../common/errors';
import { phrase, t, type Words } from '../../../common/language/words';
import type { Finding, Source } from '../../../common/library/adding';
import { isJad, jarStemIn, nameOf } from '../../../common/library/file-names';
import { WordedError } from '../../../common/worded-error';
import { MAX_ATTRIBUTES_BYTES, MAX_JAR_BYTES, requireAtMost } from '../suite/limits';
import { NO_GAME } from '../suite/other-kinds';
import { Allowance, filesInArchive } from './archive';
import { factsOf } from './facts';
import { isShadow, mayBeGame, passesForGame } from './kinds';
import { openPair } from './open-pair';
import { pairUp, type Jad, type Match } from './pairing';
import { isSkinFile, openSkin, skinsAmong } from './skins';

const DEEPEST_ZIP = 4;
/** The part of the work that reading the JADs is taken to be. */
const JADS_SHARE = 0.05;

const NO_JAR = phrase('A JAD only describes a game, and its JAR is not with it.');
const OTHER_JAR = phrase('This JAD does not describe the JAR that came with it, and was left out.');

type Findings = AsyncGenerator<Finding>;

interface Place {
  /** The stretch of the whole work that this is. */
  from: number;
  to: number;
  /** How many zips it is inside. */
  depth: number;
  allowance?: Allowance;
}

const skipped = (path: string, cause: Words, share: number): Finding => ({
  kind: 'skipped',
  path,
  cause: String(cause),
  share,
});

async function readJad(source: Source): Promise<Jad> {
  requireAtMost(MAX_ATTRIBUTES_BYTES, source.size, 'jad');
  const blob = await source.open();
  return { path: source.path, blob, jarStem: jarStemIn(new Uint8Array(await blob.arrayBuffer())) };
}

/** Throws `whyNoGame` if it is not a zip either. */
async function* findInZip(path: string, zip: Blob, place: Place, whyNoGame: unknown, jad?: Jad) {
  const allowance = place.allowance ?? new Allowance(zip.size);
  const files = await filesInArchive(path, zip, allowance);
  if (!files?.some((file) => mayBeGame(file) || isSkinFile(file)))
    throw zip.size > MAX_JAR_BYTES && files ? new WordedError(NO_GAME) : whyNoGame;
  if (place.depth >= DEEPEST_ZIP)
    throw new Error(
      t(
        'This lies inside {count, plural, one {# zip} other {# zips}}, so they have to be unpacked first.',
        { count: DEEPEST_ZIP },
      ),
    );
  if (jad && !files.some((file) => isJad(file.path))) {
    const open = () => Promise.resolve(jad.blob);
    files.push({ path: `${path}/${nameOf(jad.path)}`, size: jad.blob.size, open });
  }

  let hasNews = false;
  for await (const finding of findAmong(files, { ...place, depth: place.depth + 1, allowance })) {
    hasNews ||= finding.kind !== 'other';
    yield finding;
  }
  if (!hasNews) throw zip.size > MAX_JAR_BYTES ? new WordedError(NO_GAME) : whyNoGame;
}

async function* findInFile(source: Source, place: Place, match?: Match): Findings {
  const { path } = source;
  const blob = await source.open();
  let game;
  try {
    game = await openPair(path, blob, match);
  } catch (error) {
    return yield* findInZip(path, blob, place, error, match?.jad);
  }
  const { jar, jad = null } = game;
  yield { kind: 'game', path, share: place.to, game: { facts: factsOf(game), jar, jad } };
  if (match && !jad) yield skipped(match.jad.path, match.isSure ? OTHER_JAR : NO_JAR, place.to);
}

async function* findAmong(all: readonly Source[], place: Place): Findings {
  const shareAt = (part: number) => place.from + (place.to - place.from) * part;
  const real = all.filter(({ path }) => !isShadow(path));
  const skins = skinsAmong(real);
  for (const [skin, pictures] of skins) {
    yield await openSkin(skin, pictures, place.from).catch((error: unknown) =>
      skipped(skin.path, messageOf(error), place.from),
    );
  }
  const ofSkins = new Set([...skins].flat(2));
  const files = real.filter((file) => !ofSkins.has(file));
  // Then it was chosen for a game, whatever its name.
  const isAlone = place.depth === 0 && real.length === 1 && !files[0]?.path.includes('/');

  const jads: Jad[] = [];
  const jars: Source[] = [];
  for (const [index, file] of files.entries()) {
    const share = shareAt((JADS_SHARE * index) / files.length);
    try {
      if (isJad(file.path)) jads.push(await readJad(file));
      else if (isAlone || mayBeGame(file)) jars.push(file);
      else yield { kind: 'other', path: file.path, share };
    } catch (error) {
      yield skipped(file.path, messageOf(error), share);
    }
  }

  const { matches, orphans } = pairUp(jars, jads);
  const shareBefore = (index: number) =>
    shareAt(JADS_SHARE + ((1 - JADS_SHARE) * index) / jars.length);
  for (const [index, jar] of jars.entries()) {
    const [from, to] = [shareBefore(index), shareBefore(index + 1)];
    const { path } = jar;
    try {
      yield* findInFile(jar, { ...place, from, to }, matches.get(jar));
    } catch (error) {
      const isExpected = isAlone || passesForGame(path) || matches.has(jar);
      yield isExpected ? skipped(path, messageOf(error), to) : { kind: 'other', path, share: to };
    }
  }
  for (const { path } of orphans) yield skipped(path, NO_JAR, place.to);
}

/** One bad file costs only itself. */
export function findGames(files: readonly Source[]): Findings {
  return findAmong(files, { from: 0, to: 1, depth: 0 });
}
