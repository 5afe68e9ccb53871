// A Java game's own settings, on the LCD.
import { optionsOf, type LibraryEntry } from '../../../common/library/entry';
import {
  labelOfSize,
  OPTION_FIELDS,
  type GameOptions,
  type OptionName,
} from '../../../common/library/game-options';
import type { Stage, StageContext } from '../../stage/stage';
import { choiceList, type Field } from '../../ui/choice';
import { Confirmation } from '../../ui/confirmation';
import { OptionsForm } from '../../ui/form';
import { midletOptionsOf, type MidletOptions } from '../options';

const AUTOMATIC = '';

export interface GameSettings {
  readonly entry: LibraryEntry;
  /** The options that the run under way started with. */
  readonly running: MidletOptions | undefined;
  choose(chosen: Partial<GameOptions>): void;
  restart(): void;
}

/** Its choices go by their labels. The first is the guess. */
function fieldOf<Name extends OptionName>(game: GameSettings, name: Name): Field {
  const field = OPTION_FIELDS[name];
  const chosen = () => (name in game.entry.chosen ? optionsOf(game.entry)[name] : undefined);
  const labelOf = (value: GameOptions[Name]) => field.labelOf(value).replace('×', 'x');
  const own = chosen();
  const values = new Map(
    [...field.values, ...(own ? [own] : [])].map((value) => [labelOf(value), value]),
  );
  return {
    label: field.needsRestart ? `${field.label}, on restart` : field.label,
    choices: [
      { value: AUTOMATIC, label: `Auto: ${labelOf(game.entry.guessed[name])}` },
      ...[...values.keys()].map((label) => ({ value: label, label })),
    ],
    value() {
      const value = chosen();
      return value === undefined ? AUTOMATIC : labelOf(value);
    },
    change(label) {
      const others = Object.entries(game.entry.chosen).filter(([other]) => other !== name);
      const value = values.get(label);
      game.choose({ ...Object.fromEntries(others), ...(value && { [name]: value }) });
    },
  };
}

function scalingField(context: StageContext): Field {
  return {
    label: 'Scaling',
    choices: ['Sharp', 'Smooth'].map((label) => ({ value: label, label })),
    value: () => (context.settings.smoothScaling ? 'Smooth' : 'Sharp'),
    change: (value) => context.changeSettings({ smoothScaling: value === 'Smooth' }),
  };
}

/** Of all that a run keeps from its start. */
function fixedPartOf({ screen, encoding, bytecodesPerMs }: MidletOptions): string {
  return `${labelOfSize(screen)} ${encoding} ${bytecodesPerMs}`;
}

export function settingsPage(context: StageContext, game: GameSettings, onDone: () => void): Stage {
  const wanted = () => fixedPartOf(midletOptionsOf(optionsOf(game.entry)));
  const before = wanted();
  const onBack = () => {
    const { running } = game;
    if (!running || wanted() === before || wanted() === fixedPartOf(running)) return onDone();
    context.enter(
      new Confirmation(context, {
        title: 'Restart now?',
        message: 'That change needs a restart, which loses your place.',
        safe: { label: 'Later', choose: onDone },
        risky: { label: 'Restart', choose: () => game.restart() },
      }),
    );
  };
  const names = ['screen', 'keys', 'fps', 'encoding', 'processor'] as const;
  const fields = [...names.map((name) => fieldOf(game, name)), scalingField(context)];
  return new OptionsForm(context, { title: 'Settings', fields, onBack });
}

export function speedList(context: StageContext, game: GameSettings, onBack: () => void): Stage {
  const { choices, ...rest } = fieldOf(game, 'speed');
  const value = () => OPTION_FIELDS.speed.labelOf(optionsOf(game.entry).speed);
  const field = { ...rest, choices: choices.slice(1), value };
  const onChosen = (label: string) => {
    field.change(label);
    onBack();
  };
  return choiceList(context, field, { onChosen, onBack });
}
