import { allHandsets, chosenHandset, handsetBeside, HANDSETS } from '../common/handsets';
import type { Host } from '../common/host';
import { DEFAULT_SETTINGS, type Settings, type SettingsChange } from '../common/settings';
import type { Handset, OwnSkins, SkinProblem } from '../common/skin';
import type { EngineLink } from './engine-link';
import type { LessonId } from './input/hints';
import { Observable } from './observable';
import { PageLanguage } from './page-language';

/** The settings and the handsets that they choose from, kept the same in page, host and engine. */
export class LiveSettings extends Observable<Settings> {
  readonly handsets = new Observable(HANDSETS);
  readonly skinProblems = new Observable<readonly SkinProblem[]>([]);
  readonly language = new PageLanguage();

  constructor(
    private readonly host: Pick<Host, 'changeSettings'>,
    /** The Preferences window has none. */
    private readonly engine?: Pick<EngineLink, 'send'>,
  ) {
    super(DEFAULT_SETTINGS);
  }

  /** The setting outlives a handset that is gone, so that it is back once its folder is mended. */
  get handset(): Handset {
    return chosenHandset(this.get().handset, this.handsets.get());
  }

  get ownHandsets(): Handset[] {
    return this.handsets.get().slice(HANDSETS.length);
  }

  /** Passes a change on to all but the place that it came from. */
  readonly change = (change: SettingsChange, from: 'page' | 'host' | 'engine' = 'page'): void => {
    if (from !== 'engine') this.engine?.send({ type: 'settings', change });
    if (from !== 'host') this.host.changeSettings(change);
    this.set({ ...this.get(), ...change });
    if (change.language !== undefined) void this.language.follow(change.language);
  };

  /** Resolves once their language has loaded. */
  startWith(settings: Settings, systemLanguages: readonly string[]): Promise<void> {
    this.set(settings);
    this.language.systemTags = systemLanguages;
    return this.language.follow(settings.language);
  }

  setOwnSkins({ handsets, problems }: OwnSkins): void {
    this.handsets.set(allHandsets(handsets));
    this.skinProblems.set(problems);
  }

  swapHandset(step: 1 | -1): void {
    this.change({ handset: handsetBeside(this.get().handset, step, this.handsets.get()).id });
  }

  retireHint(hint: LessonId): void {
    const { usedHints } = this.get();
    if (!usedHints.includes(hint)) this.change({ usedHints: [...usedHints, hint] });
  }
}
