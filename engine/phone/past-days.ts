import type { PhoneKey } from '../../common/keys';
import { Phrase, phrase, sentences, stated, t } from '../../common/language/words';
import {
  centreIn,
  clamp,
  inset,
  rect,
  shift,
  splitBottom,
  splitTop,
  type Rect,
} from '../base/geometry';
import { lighten, withOpacity } from '../gfx/colour';
import type { Screen } from '../gfx/screen';
import { fillBox, strokeBox } from '../gfx/shapes';
import { CUES } from '../sound/cues';
import type { KeyEvent, Stage } from '../stage/stage';
import { paragraph, row } from '../ui/blocks';
import { drawPageFrame, METRICS, pageArea } from '../ui/chrome';
import { isSelectKey } from '../ui/navigation';
import { TextPage } from '../ui/text-page';
import {
  dateOf,
  dayOf,
  formatDay,
  formatWeekdayInitial,
  msUntilTomorrow,
  weekdayOf,
} from './calendar';
import { dayScoreOf, formatStreak, streakOf, triesByDay } from './days';
import type { PhoneContext } from './phone-context';

const WEEK = 7;
const STEPS: Partial<Record<PhoneKey, number>> = { left: -1, right: 1, up: -WEEK, down: WEEK };
const WEEKS_SHOWN = { mono: 4, small: 5, large: 5, tall: 8 };

const mondayOf = (day: number) => day - weekdayOf(day);

/** A calendar of the days whose challenges were tried. Each opens on its results. */
export class PastDays implements Stage {
  private readonly tries: ReadonlyMap<number, number>;
  private day: number;

  constructor(
    private readonly phone: PhoneContext,
    private readonly onBack: () => void,
  ) {
    this.tries = triesByDay(phone.games);
    this.day = this.today;
  }

  private get today(): number {
    return dayOf(this.phone.now());
  }

  private get streak(): string {
    return formatStreak(streakOf(this.tries, this.today));
  }

  private get tally() {
    const { day, tries, phone } = this;
    return { day: formatDay(dateOf(day)), tried: tries.get(day) ?? 0, all: phone.games.length };
  }

  key({ key, action }: KeyEvent): void {
    const step = STEPS[key];
    if (action === 'release') return;
    if (step) this.moveBy(step);
    else if (isSelectKey(key)) this.showResults();
    else if (key === 'softRight') {
      this.phone.play(CUES.back);
      this.onBack();
    }
  }

  point(day: number): void {
    this.day = day;
  }

  scroll(steps: number): void {
    this.moveBy(WEEK * steps);
  }

  msUntilRedraw(): number {
    return msUntilTomorrow(this.phone.now());
  }

  describe(): string {
    const { day, tried, all } = this.tally;
    return sentences(
      stated(t('Past weeks')),
      stated(this.streak),
      t('{day}: {tried} of {all} tried.', { day, tried, all }),
    );
  }

  draw(screen: Screen): void {
    const { theme, fonts, isMono } = screen;
    drawPageFrame(screen, this.streak, { left: t('calendar|Open'), right: t('Back') });
    const page = inset(pageArea(screen), isMono ? 1 : screen.pick(METRICS).margin);
    const lineHeight = isMono ? fonts.caption.capHeight + 3 : 2 * fonts.body.capHeight;
    const [above, foot] = splitBottom(page, lineHeight);
    const [head, weeks] = splitTop(above, isMono ? 0 : lineHeight);
    const style = { colour: theme.text, align: 'centre' } as const;
    this.drawTally(screen, foot);

    const count = screen.pick(WEEKS_SHOWN);
    const cell = {
      width: Math.floor(weeks.width / WEEK),
      height: Math.floor(weeks.height / count),
    };
    const grid = centreIn(weeks, { width: WEEK * cell.width, height: count * cell.height });
    const columnAt = (place: number) => grid.x + (place % WEEK) * cell.width;
    const first = this.firstShown(count * WEEK);
    for (let place = 0; place < WEEK && !isMono; place++) {
      const box = rect(columnAt(place), head.y, cell.width, head.height);
      screen.text(formatWeekdayInitial(dateOf(first + place)), box, {
        ...style,
        font: fonts.caption,
      });
    }
    for (let place = 0; place < count * WEEK && first + place <= this.today; place++) {
      const y = grid.y + Math.floor(place / WEEK) * cell.height;
      this.drawDay(screen, first + place, rect(columnAt(place), y, cell.width, cell.height));
    }
  }

  /** It turns by whole pages, of which the last ends with this week. */
  private firstShown(daysShown: number): number {
    const end = mondayOf(this.today) + WEEK;
    return end - daysShown * Math.max(1, Math.ceil((end - this.day) / daysShown));
  }

  private drawTally(screen: Screen, foot: Rect): void {
    const { day, tried, all } = this.tally;
    const text = t('{day}: {tried} of {all}', { day, tried, all });
    const font = screen.fonts.body;
    // Accents and ideographs would touch the last week.
    const drop = Math.min(1, font.overhangOf(text).above);
    screen.text(text, shift(foot, 0, drop), { font, colour: screen.theme.text, align: 'centre' });
  }

  private drawDay(screen: Screen, day: number, cell: Rect): void {
    const { theme, fonts, isMono } = screen;
    const isTried = this.tries.has(day);
    const box = isMono ? inset(cell, 2, 1) : inset(cell, screen.size === 'small' ? 2 : 3);
    const radius = isMono ? 0 : screen.pick(METRICS).radius >> 1;
    if (isTried)
      fillBox(
        screen,
        box,
        isMono ? theme.accent : [lighten(theme.accent, 0.2), theme.accent],
        radius,
      );
    else if (!isMono) fillBox(screen, box, withOpacity(theme.text, 0.1), radius);
    if (day === this.day)
      strokeBox(screen, cell, theme.text, screen.pick({ mono: 1, small: 1, large: 2 }));
    const colour = isTried ? theme.accentText : theme.text;
    screen.text(String(dateOf(day).getDate()), box, {
      font: fonts.caption,
      colour,
      align: 'centre',
    });
    screen.offer(cell, { index: day, key: 'fire' });
  }

  private moveBy(days: number): void {
    const { today, tries, phone } = this;
    const earliest = [...tries.keys()].reduce(
      (a, b) => Math.min(a, b),
      today - WEEKS_SHOWN.mono * WEEK,
    );
    const day = clamp(this.day + days, mondayOf(earliest), today);
    phone.play(day === this.day ? CUES.refuse : CUES.move);
    this.day = day;
  }

  private showResults(): void {
    const { phone, day } = this;
    const rows = phone.games
      .filter(({ save }) => save.value.daysTried.includes(day))
      .map((installed) =>
        row(
          installed.game.title,
          new Phrase(() => dayScoreOf(installed, day) ?? t('challenge|Tried')),
        ),
      );
    const blocks =
      rows.length > 0 ? rows : [paragraph(phrase('No challenge was tried on this day.'))];
    phone.play(CUES.choose);
    phone.enter(
      new TextPage(phone, {
        title: new Phrase(() => formatDay(dateOf(day))),
        blocks,
        onBack: () => phone.enter(this),
      }),
    );
  }
}
