import type { PhoneKey } from '../../common/keys';
import { phrase, sentences, t } from '../../common/language/words';
import type { Shareable } from '../../common/sharing';
import { splitBottom } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import { aboveSoftKeys, drawSoftKeys } from '../ui/chrome';
import { drawConfetti } from '../ui/confetti';
import { drawPlaque } from '../ui/plaque';
import { TextPage } from '../ui/text-page';
import { formatNumber, numberOf } from './dial-code';
import { areaOfView, drawView } from '../player/draw-run';
import { FINALE_MS } from '../timeline/machine';
import { newsOfPlace } from './records';
import { drawResultFooter, FOOTER_HEIGHT } from './result-footer';
import { resultBlocks, type Ending } from './result-page';
import { messageAbout } from './score';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';
import { msIn, ticksIn } from '../base/time';

/** Keys that were meant for the run must not dismiss its result, so it waits for a lull this long. */
const DEAF_TICKS = ticksIn(500);
/** The final position stays in view this long before the figures take its place. */
const FINALE_TICKS = ticksIn(FINALE_MS);

const BACK_LABELS = { start: phrase('Menu'), phone: phrase('Exit') };

interface ResultSpec extends Ending {
  isCelebrated: boolean;
  onNext(): void;
  onLeave(): void;
  onReplay(): void;
  onGoBack(): void;
}

/** A game's end stage: the final position for a moment, then the result and the records. */
export class ResultStage implements Stage {
  readonly isResult = true;
  private readonly number: string | undefined;
  private readonly page: TextPage;
  private ticks = 0;
  private deafTicks = DEAF_TICKS;
  private hasAskedForPage = false;
  private hasJustCopied = false;

  constructor(
    private readonly context: StageContext,
    private readonly spec: ResultSpec,
  ) {
    const { headline, next, back = 'start' } = spec.result;
    const digits = numberOf(spec.run.game, spec.run.data);
    this.number = digits === null ? undefined : formatNumber(digits);
    this.page = new TextPage(context, {
      title: headline,
      blocks: resultBlocks(spec),
      footerHeight: FOOTER_HEIGHT,
      action: { label: next.label, choose: () => spec.onNext() },
      backLabel: BACK_LABELS[back],
      onBack: () => spec.onLeave(),
    });
  }

  get shareable(): Shareable | undefined {
    return messageAbout(this.spec.run);
  }

  private get isInFinale(): boolean {
    return this.ticks < FINALE_TICKS;
  }

  key(event: KeyEvent): void {
    const { key } = event;
    if (event.action === 'release') return;
    // This one is meant for the last moment of the run.
    if (key === 'call') return this.spec.onGoBack();
    if (this.deafTicks > 0) return void (this.deafTicks = DEAF_TICKS);
    this.hasJustCopied = false;
    if (key === 'softLeft' || key === 'softRight') return this.page.key(event);
    if (this.isInFinale) return this.skipFinale(key);
    if (key === 'fire') return this.page.key(event);
    if (key === '0') return this.spec.onReplay();
    if (key === 'hash') return this.copyNumber();
    if (this.showsPage()) return this.page.key(event);
    this.hasAskedForPage = key === 'down';
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return this.showsPage() ? this.page.repeatOf(key) : null;
  }

  scroll(steps: number): void {
    if (this.showsPage()) this.page.scroll(steps);
    else if (steps > 0) this.skipFinale('down');
  }

  isMoving(): boolean {
    return this.isInFinale || this.deafTicks > 0;
  }

  tick(): void {
    if (this.isInFinale) this.ticks++;
    if (this.deafTicks > 0) this.deafTicks--;
  }

  draw(screen: Screen, ambientMs: number): void {
    if (this.showsPage()) this.page.draw(screen);
    else this.drawFinalPosition(screen, ambientMs);
    if (this.isInFinale) return;
    const [, strip] = splitBottom(aboveSoftKeys(screen), screen.pick(FOOTER_HEIGHT));
    drawResultFooter(screen, strip, this.hasJustCopied ? t('Copied') : (this.number ?? ''));
  }

  describe(): string {
    const { page, number, hasJustCopied } = this;
    if (!number) return page.describe();
    return sentences(
      page.describe(),
      hasJustCopied ? t('Number {number} copied.', { number }) : t('Number {number}.', { number }),
    );
  }

  private drawFinalPosition(screen: Screen, ambientMs: number): void {
    const { run, isCelebrated, place } = this.spec;
    const { machine } = run;
    const endedMs = msIn(this.ticks);
    const room = aboveSoftKeys(screen);
    const area = this.isInFinale
      ? areaOfView(screen, machine)
      : splitBottom(room, screen.pick(FOOTER_HEIGHT))[0];
    const frame = { area, ambientMs, isPaused: false, endedMs };
    const signRoom = drawView(screen, machine, frame);
    screen.withdrawOffers();
    screen.offer(room, { key: 'down' });
    drawSoftKeys(screen, this.page.softKeys);
    if (!this.isInFinale) return;
    // Mono's confetti is the colour of its text, so it keeps out of the side panels.
    const sky = screen.isMono ? { ...room, x: signRoom.x, width: signRoom.width } : room;
    if (isCelebrated) screen.within(sky, () => drawConfetti(screen, sky, endedMs));
    if (place) drawPlaque(screen, signRoom, place === 1 ? t('New best!') : newsOfPlace(place));
  }

  private skipFinale(key: PhoneKey): void {
    this.ticks = FINALE_TICKS;
    this.hasAskedForPage = key === 'down';
    if (key === 'fire') this.deafTicks = DEAF_TICKS;
  }

  private copyNumber(): void {
    if (this.shareable) this.context.copy(this.shareable, () => (this.hasJustCopied = true));
    this.context.play(this.number ? CUES.choose : CUES.refuse);
  }

  private showsPage(): boolean {
    return this.hasAskedForPage || !(this.isInFinale || this.spec.result.staysOnBoard);
  }
}
