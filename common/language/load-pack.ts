import { loadCatalogue } from './languages';
import type { LanguagePack } from './pack';

const FONTS = import.meta.glob<LanguagePack['fonts']>('../../assets/fonts/languages/*.json', {
  import: 'default',
});

export async function loadPack(tag: string): Promise<LanguagePack> {
  const loadFonts = FONTS[`../../assets/fonts/languages/${tag}.json`];
  const [catalogue, fonts = {}] = await Promise.all([loadCatalogue(tag), loadFonts?.()]);
  return { ...catalogue, fonts };
}
