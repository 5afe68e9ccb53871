import type { CldcHost } from './cldc/host';
import type { MidpHost } from './midp/host';
import type { MidletOptions } from './options';
import { propertiesOf } from './vendors/properties';
import type { Host } from './vm/library';

/** What a MIDlet does to the world. */
export type Outlet = Pick<Host, 'uncaught'> &
  Pick<CldcHost, 'print'> &
  Pick<MidpHost, 'vibrate' | 'watch'>;

interface Files {
  entry(path: string): Uint8Array | null;
  property(name: string): string | null;
}

export function hostOf(files: Files, options: MidletOptions, outlet: Outlet): Host {
  const { screen, keys, fps, encoding, locale, startMs, utcOffset } = options;
  const properties = new Map([
    ['microedition.configuration', 'CLDC-1.1'],
    ['microedition.profiles', 'MIDP-2.0'],
    ...propertiesOf(keys),
    ['microedition.locale', locale],
    ['microedition.encoding', encoding],
  ]);
  return {
    ...outlet,
    screen,
    keys,
    encoding,
    startMs,
    utcOffset,
    graphicsClass: keys === 'lg' ? 'GraphicsX' : undefined,
    frameMs: 1000 / fps,
    entry: (path) => files.entry(path),
    appProperty: (name) => files.property(name),
    property: (name) => properties.get(name) ?? null,
  };
}
