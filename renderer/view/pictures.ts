import { HANDSETS } from '../../common/handsets';
import type { Handset } from '../../common/skin';
import type { LiveSettings } from '../live-settings';
import { Observable } from '../observable';

/** The other handsets' pictures are fetched once start-up is out of the way. */
const PRELOAD_DELAY_MS = 1000;

/** Every extension that a skin's `image` may have. */
const PICTURE_URLS = import.meta.glob<string>(
  '../../assets/skins/*/*.{svg,SVG,png,PNG,jpg,JPG,jpeg,JPEG,webp,WEBP}',
  {
    eager: true,
    import: 'default',
    query: '?url',
  },
);

/** Holding on to an image keeps it ready to show in the very next frame. */
const pictures = new Map<string, HTMLImageElement>();

export function pictureUrlOf({ id, image, pictureUrl }: Handset): string {
  const url = pictureUrl ?? PICTURE_URLS[`../../assets/skins/${id}/${image}`];
  if (!url) throw new Error(`The handset "${id}" has no picture "${image}".`);
  return url;
}

/** Also resolves if the picture fails to load: the LCD and keys work without it. */
async function loadPicture(handset: Handset): Promise<void> {
  const url = pictureUrlOf(handset);
  const picture = pictures.get(handset.id) ?? new Image();
  if (picture.getAttribute('src') !== url) picture.src = url;
  pictures.set(handset.id, picture);
  if (picture.complete) return;
  await new Promise((resolve) => {
    picture.addEventListener('load', resolve);
    picture.addEventListener('error', resolve);
  });
}

/** The handset to show. It follows the settings, but never to a picture that has yet to load. */
export function watchShownHandset(settings: LiveSettings): Observable<Handset | null> {
  const shown = new Observable<Handset | null>(null);
  const follow = async () => {
    const { handset } = settings;
    await loadPicture(handset);
    if (handset === settings.handset) shown.set(handset);
  };
  settings.subscribe(() => void follow());
  settings.handsets.subscribe(() => void follow());
  void follow();
  setTimeout(() => void Promise.all(HANDSETS.map(loadPicture)), PRELOAD_DELAY_MS);
  return shown;
}
