import { app } from 'electron';
import { languageFor, loadCatalogue } from '../common/language/languages';
import { speak } from '../common/language/words';

let wanted: string | undefined;

/** Has main speak the language that a setting stands for. Of calls that overlap, the latest wins. */
export async function followLanguage(setting: string): Promise<void> {
  wanted = languageFor(setting, app.getPreferredSystemLanguages());
  const catalogue = await loadCatalogue(wanted);
  if (catalogue.tag === wanted) speak(catalogue);
}
