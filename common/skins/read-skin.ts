import { parseJson } from '../json';
import { phrase, t } from '../language/words';
import type { OwnSkins, Skin, SkinProblem } from '../skin';
import { wordsOf } from '../worded-error';
import { checkSkin, type Fault } from './check-skin';
import { decodeText, SKIN_FILE, type ReadFile } from './files';
import { ownIdOf } from './ids';
import { MAX_SKIN_BYTES } from './limits';
import { readPicture, type Picture } from './picture';

/** One mistake, such as the wrong width, can put every key at fault. */
const MAX_FAULTS_LISTED = 5;
/** A picture that is exported at another size has its sides rounded. */
const PROPORTION_TOLERANCE = 0.01;

function proportionFault(skin: Skin, { width, height }: Picture): Fault | undefined {
  const stretch = (width / height) * (skin.height / skin.width);
  if (Math.abs(stretch - 1) <= PROPORTION_TOLERANCE) return undefined;
  const cause = phrase('It is {size}, which is not in the proportions of {wanted}.', {
    size: `${width}×${height}`,
    wanted: `${skin.width}×${skin.height}`,
  });
  return { field: 'image', cause };
}

/** For where there is no table to show it in. */
export function describeProblem({ file, field, cause }: SkinProblem): string {
  return field
    ? t('{file}, {field}: {cause}', { file, field, cause })
    : t('{file}: {cause}', { file, cause });
}

/** Reads the folder of a name: one handset, or its problems. `addressOf` may refuse the picture. Never rejects. */
export async function readSkinWith(
  name: string,
  read: ReadFile,
  addressOf: (picture: Picture) => string | Promise<string>,
): Promise<OwnSkins> {
  const refused = (file: string, faults: Fault[]): OwnSkins => ({
    handsets: [],
    problems: faults
      .slice(0, MAX_FAULTS_LISTED)
      .map((fault) => ({ file: `${name}/${file}`, ...fault })),
  });

  let reading = SKIN_FILE;
  try {
    const bytes = await read(SKIN_FILE, MAX_SKIN_BYTES);
    const checked = checkSkin(parseJson(decodeText(bytes)));
    if ('faults' in checked) return refused(SKIN_FILE, checked.faults);

    const { skin } = checked;
    reading = skin.image;
    const picture = await readPicture(read, skin.image);
    const fault = proportionFault(skin, picture);
    if (fault) return refused(SKIN_FILE, [fault]);

    const pictureUrl = await addressOf(picture);
    return { handsets: [{ ...skin, id: ownIdOf(name), pictureUrl }], problems: [] };
  } catch (error) {
    return refused(reading, [{ field: null, cause: wordsOf(error) }]);
  }
}
