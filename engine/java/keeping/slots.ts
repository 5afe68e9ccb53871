import { phrase, t, type Words } from '../../../common/language/words';
import type { Slot, SlotName } from '../../../common/library/game-library';
import { CUES } from '../../sound/cues';
import type { Recording } from '../../timeline/recording';
import { alert } from '../../ui/alert';
import type { MidletMachine } from '..';
import { slotPage } from '../pages/slot-page';
import type { KeptContext } from './context';
import { momentToBytes } from './formats';
import { pngOf } from './picture';

const NEWS_MS = 1500;
/** So little play since a load is not worth the place of what that load replaced. */
const WORTH_UNDOING_MS = 10_000;

export interface SlotOwner {
  readonly id: string;
  /** Null unless a run is under way. */
  liveRun(): Recording<MidletMachine> | null;
  /** Throws if the bytes cannot be played. */
  machineAt(moment: Uint8Array): MidletMachine;
  playOn(machine: MidletMachine): void;
  /** Pauses, and returns the way back to the screen that shows now. */
  interrupt(): () => void;
  isOpen(): boolean;
}

/** Saving a game's present in a slot, and going back to one. */
export class Slots {
  private lastLoaded: MidletMachine | null = null;
  private isLoading = false;

  constructor(
    private readonly context: KeptContext,
    private readonly owner: SlotOwner,
  ) {}

  showPage(purpose: 'save' | 'load', onBack: () => void): void {
    const { context } = this;
    const askedFrom = context.activeStage;
    const choose = (name: SlotName) => {
      onBack();
      this[purpose](name);
    };
    context.after(
      context.library.listSlots(this.owner.id),
      (headings) => {
        if (context.activeStage !== askedFrom) return;
        context.enter(slotPage(context, { purpose, headings, choose, onBack }));
      },
      (message) => this.complain(message),
    );
  }

  save(name: SlotName): void {
    const run = this.owner.liveRun();
    if (!run) return this.context.play(CUES.refuse);
    const news =
      name === 'quick' ? phrase('Quick saved') : phrase('Saved in slot {name}', { name });
    this.context.after(
      this.write(name, run),
      () => this.announce(news),
      (message) => this.complain(message),
    );
  }

  /** Nothing changes unless the slot can be played, and the present has been kept. */
  load(name: SlotName): void {
    if (this.isLoading) return;
    this.isLoading = true;
    this.context.after(
      this.prepare(name).finally(() => (this.isLoading = false)),
      (machine) => {
        if (!this.owner.isOpen()) return;
        if (!machine) return this.announce(phrase('No quick save yet'));
        this.lastLoaded = name === 'undo' ? null : machine;
        this.owner.playOn(machine);
        this.announce(name === 'undo' ? phrase('Load undone') : phrase('slot|Loaded'));
      },
      (message) => this.complain(message),
    );
  }

  private async prepare(name: SlotName): Promise<MidletMachine | null> {
    const slot = await this.context.library.loadSlot(this.owner.id, name);
    if (!slot) return null;
    const machine = this.machineOf(slot);
    const run = this.owner.liveRun();
    const isFresh = run?.machine === this.lastLoaded && run.playedMs < WORTH_UNDOING_MS;
    if (run && (name === 'undo' || !isFresh)) await this.write('undo', run);
    return machine;
  }

  private machineOf({ moment }: Slot): MidletMachine {
    try {
      return this.owner.machineAt(moment);
    } catch (error) {
      throw new Error(t('Not loaded: that slot is damaged.'), { cause: error });
    }
  }

  private write(name: SlotName, { machine }: Recording<MidletMachine>): Promise<void> {
    const { context } = this;
    const { options } = machine.recipe;
    return context.library.saveSlot(this.owner.id, name, {
      savedAt: context.now().getTime(),
      picture: pngOf(machine.picture(context.screen.spec)),
      moment: momentToBytes({ options, snapshot: machine.peek(), hasOwnStores: true }),
    });
  }

  private announce(text: Words): void {
    this.context.toast({ text, ms: NEWS_MS, isSpoken: true });
    this.context.play(CUES.choose);
  }

  private complain(message: Words): void {
    this.context.enter(alert(this.context, phrase('Slots'), message, this.owner.interrupt()));
  }
}
