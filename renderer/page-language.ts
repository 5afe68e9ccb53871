import { messageOf } from '../common/errors';
import { languageFollower } from '../common/language/follower';
import { languageFor } from '../common/language/languages';
import { loadPack } from '../common/language/load-pack';
import type { LanguagePack } from '../common/language/pack';
import { ENGLISH, speak } from '../common/language/words';
import { Emitter, Observable } from './observable';

/** The language that the page speaks. It changes once the new one has loaded. */
export class PageLanguage extends Observable<LanguagePack> {
  systemTags: readonly string[] = [];
  /** Why a language could not be loaded. The one in use stays. */
  readonly failures = new Emitter<string>();
  private readonly followTag = languageFollower(loadPack, (pack) => this.adopt(pack));

  constructor() {
    super({ ...ENGLISH, fonts: {} });
  }

  async follow(setting: string): Promise<void> {
    try {
      await this.followTag(languageFor(setting, this.systemTags));
    } catch (error) {
      this.failures.emit(messageOf(error));
    }
  }

  private adopt(pack: LanguagePack): void {
    if (pack.tag === this.get().tag) return;
    speak(pack);
    document.documentElement.lang = pack.tag;
    this.set(pack);
  }
}
