import { phrase, type Words } from '../../common/language/words';
import type { PageBlock } from '../ui/blocks';
import { choiceList, type Field } from '../ui/choice';
import { OptionsForm } from '../ui/form';
import { ICONS } from '../ui/icons';
import { List, type ListItem } from '../ui/list';
import { TextPage } from '../ui/text-page';
import type { Game, MenuEntry, PlayEntry } from '../kit/game';
import { labelOf, requireOption, type OptionValues } from '../kit/options';
import type { Stage, StageContext } from '../stage/stage';

export const HELP_ITEM = {
  label: phrase('Help'),
  detail: phrase('Rules and keys'),
  icon: ICONS.help,
};

/** What a game's menu can ask for. */
export interface MenuActions {
  options(): OptionValues;
  changeOptions(change: Partial<OptionValues>): void;
  hasWonWith(option: string, value: string): boolean;
  /** The record, in a few words, of a run with these options changed. */
  recordWith(change: Partial<OptionValues>): string | null;
  bestScore: number;
  /** Makes these the options, and starts a run, unless the player keeps the one that is waiting. */
  play(change: Partial<OptionValues>, onKeep: () => void): void;
  /** Absent if no run is waiting. */
  resume: (() => void) | null;
  exit(): void;
}

/** A game's start stage: Continue, the game's own entries, Help and Exit. */
export function menuStage(
  context: StageContext,
  game: Game,
  entries: readonly MenuEntry<OptionValues>[],
  actions: MenuActions,
): Stage {
  const onBack = () => context.enter(menu);

  const fieldOf = (name: string): Field => {
    const spec = requireOption(game.options, name);
    return {
      ...spec,
      value: () => actions.options()[name] ?? spec.initial,
      change: (value) => actions.changeOptions({ [name]: value }),
      hasWonWith: (value) => actions.hasWonWith(name, value),
    };
  };

  const optionsPage = (title: Words, names: readonly string[]): Stage => {
    const fields = names.map(fieldOf);
    const [only] = fields;
    if (!only || fields.length > 1) return new OptionsForm(context, { title, fields, onBack });
    const onChosen = (value: string) => {
      only.change(value);
      onBack();
    };
    return choiceList(context, only, { onChosen, onBack });
  };

  const showPage = (title: Words, blocks: readonly PageBlock[]) =>
    context.enter(new TextPage(context, { title, blocks, onBack }));

  const play = (entry: PlayEntry<OptionValues>) => {
    const { ask } = entry;
    if (ask === undefined) return actions.play(entry.play, onBack);
    const playWith = (value: string, onKeep: () => void) =>
      actions.play({ ...entry.play, [ask]: value }, onKeep);
    const field = fieldOf(ask);
    const choices = entry.choices?.(actions.options(), actions.bestScore) ?? field.choices;
    const [only, another] = choices;
    if (only && !another) return playWith(only.value, onBack);
    const recordOf = (value: string) =>
      game.records.splitBy.includes(ask)
        ? actions.recordWith({ ...entry.play, [ask]: value })
        : null;
    const onChosen = (value: string) => playWith(value, () => context.enter(list));
    const list: Stage = choiceList(context, { ...field, choices }, { onChosen, onBack, recordOf });
    context.enter(list);
  };

  const open = (entry: MenuEntry<OptionValues>) => {
    if ('page' in entry) showPage(entry.label, entry.page);
    else if ('configure' in entry) context.enter(optionsPage(entry.label, entry.configure));
    else play(entry);
  };

  const exit = () => actions.exit();

  const itemOf = (entry: MenuEntry<OptionValues>) => ({
    ...entry,
    get value() {
      const [name, another] = 'configure' in entry ? entry.configure : [];
      return name && !another ? labelOf(game.options, name, actions.options()) : undefined;
    },
    choose: () => open(entry),
  });
  const items: ListItem[] = [
    ...entries.filter((entry) => !('page' in entry)).map(itemOf),
    { ...HELP_ITEM, choose: () => showPage(HELP_ITEM.label, game.help) },
    ...entries.filter((entry) => 'page' in entry).map(itemOf),
    { label: phrase('Exit'), detail: phrase('Back to the phone'), icon: ICONS.exit, choose: exit },
  ];
  if (actions.resume) {
    items.unshift({
      label: phrase('Continue'),
      detail: phrase('Where you left off'),
      icon: ICONS.resume,
      choose: actions.resume,
    });
  }

  const banner = game.cover && 'overMenu' in game.cover ? game.cover.overMenu : undefined;
  const menu = new List(context, { title: game.title, banner, items, onBack: exit });
  return menu;
}
