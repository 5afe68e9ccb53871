import { app } from 'electron';
import { languageFollower } from '../common/language/follower';
import { languageFor, loadCatalogue } from '../common/language/languages';
import { speak } from '../common/language/words';

const follow = languageFollower(loadCatalogue, speak);

/** Has main speak the language that a setting stands for. */
export function followLanguage(setting: string): Promise<void> {
  return follow(languageFor(setting, app.getPreferredSystemLanguages()));
}
