// A MIDlet suite: a JAR, and the JAD that may come with it.
import { t } from '../../../common/language/words';
import { readAttributes } from './attributes';
import { MAX_ATTRIBUTES_BYTES, MAX_JAR_BYTES, requireAtMost } from './limits';
import { lenientLookup } from './lookup';
import { refuseSymbianPackage, whyNoMidlet } from './other-kinds';
import { listZip, unpack, type ZipEntry } from './zip';

const MANIFEST = 'META-INF/MANIFEST.MF';
const CLASS = '.class';
/** Enough of a class's name to know it by, in a message. */
const MAX_NAME_SHOWN = 80;

export interface SuiteMidlet {
  name: string;
  /** One of the suite's `paths`. */
  iconPath: string | null;
  /** With slashes. */
  className: string;
}

export interface Suite {
  name: string;
  /** These two are empty if the suite does not say. */
  vendor: string;
  version: string;
  /** At least one. */
  midlets: readonly SuiteMidlet[];
  /** The JAD's, or else the manifest's. */
  property(name: string): string | null;
  /** Null if it is missing or damaged. The same bytes each time: they must not be changed. */
  entry(path: string): Uint8Array | null;
  paths: readonly string[];
}

type Property = (name: string) => string | null;

const withoutRoot = (path: string) => path.replaceAll('\\', '/').replace(/^\/+/, '');

/** A manifest may have the package or the letter case wrong, if the class was renamed after it was written. */
function classFinderOf(paths: readonly string[]) {
  const names = paths.flatMap((path) =>
    path.endsWith(CLASS) ? withoutRoot(path).slice(0, -CLASS.length) : [],
  );
  return lenientLookup(
    names.map((name) => [name, name]),
    (name) => name.slice(name.lastIndexOf('/') + 1).toLowerCase(),
  );
}

function openFiles(jar: Uint8Array) {
  const entries = listZip(jar);
  const lookUp = lenientLookup(
    entries.map((entry) => [withoutRoot(entry.path), entry]),
    (path) => path.toLowerCase(),
  );
  const find = (path: string) => lookUp(withoutRoot(path));
  const unpacked = new Map<ZipEntry, Uint8Array | null>();
  const read = (path: string) => {
    const entry = find(path);
    if (entry && !unpacked.has(entry)) unpacked.set(entry, unpack(jar, entry));
    return (entry && unpacked.get(entry)) ?? null;
  };
  const paths = [...new Set(entries.map(({ path }) => path))];
  return { paths, find, read, findClass: classFinderOf(paths) };
}

type Files = ReturnType<typeof openFiles>;

function propertiesOf(files: Files, jad: Uint8Array): Property {
  const listed = files.find(MANIFEST);
  requireAtMost(MAX_ATTRIBUTES_BYTES, listed?.size ?? 0, 'manifest');
  requireAtMost(MAX_ATTRIBUTES_BYTES, jad.length, 'jad');
  const manifest = listed ? files.read(MANIFEST) : new Uint8Array();
  if (!manifest) throw new Error(t('This JAR is damaged: its manifest cannot be unpacked.'));
  return lenientLookup([jad, manifest].flatMap(readAttributes), (name) => name.toLowerCase());
}

/** From `name, icon, class`. A name may have commas of its own, and the icon may be left out. */
function midletOf(line: string, files: Files, usual: Omit<SuiteMidlet, 'className'>): SuiteMidlet {
  const parts = line.split(',');
  const className = (parts.pop() ?? '').trim().replaceAll('.', '/');
  const icon = parts.length > 1 ? parts.pop() : undefined;
  return {
    name: parts.join(',').trim() || usual.name || className,
    iconPath: files.find(icon?.trim() ?? '')?.path ?? usual.iconPath,
    className: files.findClass(className) ?? className,
  };
}

function midletsOf(files: Files, property: Property): SuiteMidlet[] {
  const usual = {
    name: property('MIDlet-Name') ?? '',
    iconPath: files.find(property('MIDlet-Icon') ?? '')?.path ?? null,
  };
  const midlets: SuiteMidlet[] = [];
  for (let line = property('MIDlet-1'); line; line = property(`MIDlet-${midlets.length + 1}`))
    midlets.push(midletOf(line, files, usual));
  return midlets;
}

/** Throws an error whose message tells a player what is wrong with the file. */
export function openSuite(jar: Uint8Array, jad: Uint8Array = new Uint8Array()): Suite {
  refuseSymbianPackage(jar);
  requireAtMost(MAX_JAR_BYTES, jar.length, 'file');
  const files = openFiles(jar);
  const property = propertiesOf(files, jad);
  const midlets = midletsOf(files, property);
  const [first] = midlets;
  if (!first) throw new Error(whyNoMidlet(files.paths, property('Main-Class')));
  if (!midlets.some(({ className }) => files.read(className + CLASS))) {
    const name = first.className.slice(0, MAX_NAME_SHOWN).replaceAll('/', '.');
    throw new Error(
      t('The class that starts this JAR, "{name}", is missing or damaged.', { name }),
    );
  }
  return {
    name: property('MIDlet-Name') || first.name,
    vendor: property('MIDlet-Vendor') ?? '',
    version: property('MIDlet-Version') ?? '',
    midlets,
    property,
    entry: files.read,
    paths: files.paths,
  };
}
