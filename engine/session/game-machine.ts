import type { PhoneKey } from '../../common/keys';
import type { Rect } from '../base/geometry';
import { ticksIn } from '../base/time';
import type { Screen } from '../gfx/screen';
import type { Game, Outcome, RuleContext } from '../kit/game';
import type { OptionValues } from '../kit/options';
import type { KeyEvent, Repeat } from '../stage/stage';
import type { Effects, Frame, Input, Machine, Recipe, Snapshot } from '../timeline/machine';
import type { SoftKeys } from '../ui/chrome';
import { Search } from './search';

/** A slice is about a millisecond, so a key that comes just after a frame still shows in time. */
const SLICES_PER_FRAME = 3;
/** Ten minutes of the largest maze fit, and a game plays any gap in a moment. */
const HISTORY_BUDGET = { bytes: 7_500_000, widestGapTicks: ticksIn(30_000) };

/** A run at one moment. */
export interface Position {
  held: PhoneKey[];
  state: unknown;
}

interface GameSnapshot extends Snapshot {
  held: readonly PhoneKey[];
  /** As JSON text, which takes a fraction of the memory that objects do. */
  state: string;
}

interface GameRecipe extends Recipe {
  id: string;
  options: OptionValues;
}

export function isGameRecipe(recipe: Recipe): recipe is GameRecipe {
  return recipe.kind === 'game';
}

/** A game's rules and view, over one state. */
export class GameMachine implements Machine {
  readonly historyBudget = HISTORY_BUDGET;
  readonly isRealTime: boolean;
  readonly usesDigits: boolean;
  readonly takesDrags: boolean;
  private search: Search | null = null;

  constructor(
    private readonly game: Game,
    private readonly options: OptionValues,
    private position: Position,
  ) {
    this.isRealTime = game.rules.isRealTime;
    this.usesDigits = game.rules.usesDigits ?? false;
    this.takesDrags = game.rules.drag !== undefined;
  }

  /** It has no state until a snapshot is restored. */
  static blank(game: Game, options: OptionValues): GameMachine {
    return new GameMachine(game, options, { held: [], state: null });
  }

  get recipe(): GameRecipe {
    return { kind: 'game', id: this.game.id, options: this.options };
  }

  get held(): readonly PhoneKey[] {
    return this.position.held;
  }

  get state(): unknown {
    return this.position.state;
  }

  get outcome(): Outcome | null {
    return this.game.rules.outcome(this.state);
  }

  get isMoving(): boolean {
    return this.game.rules.isMoving(this.state);
  }

  get hasEnded(): boolean {
    return this.outcome !== null;
  }

  get isAnimated(): boolean {
    return this.game.view.isAnimated?.(this.state) ?? false;
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return this.game.rules.repeatOf?.(key, this.options) ?? null;
  }

  take(input: Input, effects: Effects): void {
    const { state } = this;
    const { rules } = this.game;
    const context = this.contextOf(effects);
    if ('key' in input) this.takeKey(input, context);
    else if ('pressed' in input) rules.point?.(state, input.pressed, context);
    else if ('draggedTo' in input) rules.drag?.(state, input.draggedTo, context);
    else if ('isLifted' in input) rules.lift?.(state, context);
    else if ('move' in input) rules.opponent?.move(state, input.move, context);
    // An input may call a search off, and the next one begin another, with no tick between them.
    if ('move' in input || this.ticksUntilMove() === null) this.search = null;
  }

  tick(effects: Effects): void {
    this.game.rules.tick(this.state, this.contextOf(effects));
  }

  dueMove(): number | null {
    const search = this.currentSearch();
    return search && this.ticksUntilMove() === 0 ? search.finish() : null;
  }

  thinkAhead(): void {
    this.currentSearch()?.advance(SLICES_PER_FRAME);
  }

  snapshot(): GameSnapshot {
    const state = JSON.stringify(this.state);
    return { held: [...this.held], state, bytes: state.length };
  }

  restore({ held, state }: GameSnapshot): void {
    this.moveTo({ held: [...held], state: JSON.parse(state) });
  }

  moveTo(position: Position): void {
    this.position = position;
    this.search = null;
  }

  twin(): GameMachine {
    return GameMachine.blank(this.game, this.options);
  }

  draw(screen: Screen, frame: Frame): Rect {
    return this.game.view.draw(screen, this.state, frame);
  }

  describe(): string {
    return this.game.view.describe(this.state);
  }

  isFullScreen(screen: Screen): boolean {
    return this.game.view.isFullScreen?.(screen, this.state) ?? false;
  }

  drawSoftKeys(screen: Screen, softKeys: SoftKeys): void {
    this.game.view.drawSoftKeys?.(screen, softKeys, this.state);
  }

  badgeRoom(screen: Screen): Rect | undefined {
    return this.game.view.badgeRoom?.(screen, this.state);
  }

  private contextOf(effects: Effects): RuleContext {
    return { ...effects, held: this.held };
  }

  private takeKey(event: KeyEvent, context: RuleContext): void {
    const { held, state } = this.position;
    if (event.action === 'press') held.push(event.key);
    if (event.action === 'release') held.splice(held.indexOf(event.key), 1);
    this.game.rules.key(state, event, context);
  }

  private ticksUntilMove(): number | null {
    return this.game.rules.opponent?.ticksUntilMove(this.state) ?? null;
  }

  private currentSearch(): Search | null {
    const { opponent } = this.game.rules;
    if (!opponent || this.ticksUntilMove() === null) this.search = null;
    else this.search ??= new Search(opponent.think(this.state));
    return this.search;
  }
}
