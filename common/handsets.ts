import { t } from './language/words';
import { DEFAULT_SETTINGS } from './settings';
import { skinSchema, type Handset } from './skin';

const skinFiles = import.meta.glob('../assets/skins/*/skin.json', {
  eager: true,
  import: 'default',
});

function pixelCount({ screen }: Handset): number {
  return screen.width * screen.height;
}

const isDefault = ({ id }: Handset) => Number(id === DEFAULT_SETTINGS.handset);

/** Our own handsets: those in `assets/skins`, from the smallest screen up, and the default last. */
export const HANDSETS: readonly Handset[] = Object.entries(skinFiles)
  .map(([path, skin]) => ({ id: path.split('/').at(-2) ?? path, ...skinSchema.parse(skin) }))
  .toSorted((a, b) => isDefault(a) - isDefault(b) || pixelCount(a) - pixelCount(b));

/** The handset that a person named, or an error that lists the choices. */
export function requireHandset(id: string, handsets = HANDSETS): Handset {
  const handset = handsets.find((candidate) => candidate.id === id);
  if (handset) return handset;
  const choices = handsets.map((candidate) => candidate.id).join(', ');
  throw new Error(t('There is no handset "{id}". The handsets are: {choices}.', { id, choices }));
}

/** Ours, and then the player's own. */
export function allHandsets(own: readonly Handset[]): readonly Handset[] {
  return [...HANDSETS, ...own];
}

/** The handset that the settings name, or the default if that one is gone. */
export function chosenHandset(id: string, handsets: readonly Handset[]): Handset {
  return handsets.find((handset) => handset.id === id) ?? requireHandset(DEFAULT_SETTINGS.handset);
}

/** The next handset in either direction, wrapping round. */
export function handsetBeside(id: string, step: 1 | -1, handsets: readonly Handset[]): Handset {
  const current = chosenHandset(id, handsets);
  return handsets.at((handsets.indexOf(current) + step) % handsets.length) ?? current;
}
