// A Java game's own settings, on the LCD.
import { phrase } from '../../../common/language/words';
import { optionsOf, type LibraryEntry } from '../../../common/library/entry';
import {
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

/** An option's value as a choice's. It is also how the LCD writes a screen's size. */
function idOf(value: GameOptions[OptionName]): string {
  return typeof value === 'object' ? `${value.width}x${value.height}` : String(value);
}

/** The first of its choices is the guess. */
function fieldOf<Name extends OptionName>(game: GameSettings, name: Name): Field {
  const field = OPTION_FIELDS[name];
  const { label } = field;
  const chosen = () => (name in game.entry.chosen ? optionsOf(game.entry)[name] : undefined);
  const labelOf = (value: GameOptions[Name]) =>
    name === 'screen' ? idOf(value) : field.labelOf(value);
  const own = chosen();
  const values = new Map(
    [...field.values, ...(own ? [own] : [])].map((value) => [idOf(value), value]),
  );
  const guess = labelOf(game.entry.guessed[name]);
  return {
    label: field.needsRestart ? phrase('{label}, on restart', { label }) : label,
    choices: [
      { value: AUTOMATIC, label: phrase('Auto: {guess}', { guess }) },
      ...[...values].map(([id, value]) => ({ value: id, label: labelOf(value) })),
    ],
    value() {
      const value = chosen();
      return value === undefined ? AUTOMATIC : idOf(value);
    },
    change(id) {
      const others = Object.entries(game.entry.chosen).filter(([other]) => other !== name);
      const value = values.get(id);
      game.choose({ ...Object.fromEntries(others), ...(value && { [name]: value }) });
    },
  };
}

function scalingField(context: StageContext): Field {
  return {
    label: phrase('Scaling'),
    choices: [
      { value: 'sharp', label: phrase('scaling|Sharp') },
      { value: 'smooth', label: phrase('scaling|Smooth') },
    ],
    value: () => (context.settings.smoothScaling ? 'smooth' : 'sharp'),
    change: (value) => context.changeSettings({ smoothScaling: value === 'smooth' }),
  };
}

/** Of all that a run keeps from its start. */
function fixedPartOf({ screen, encoding, bytecodesPerMs }: MidletOptions): string {
  return `${idOf(screen)} ${encoding} ${bytecodesPerMs}`;
}

export function settingsPage(context: StageContext, game: GameSettings, onDone: () => void): Stage {
  const wanted = () => fixedPartOf(midletOptionsOf(optionsOf(game.entry)));
  const before = wanted();
  const onBack = () => {
    const { running } = game;
    if (!running || wanted() === before || wanted() === fixedPartOf(running)) return onDone();
    context.enter(
      new Confirmation(context, {
        title: phrase('Restart now?'),
        message: phrase('That change needs a restart, which loses your place.'),
        safe: { label: phrase('Later'), choose: onDone },
        risky: { label: phrase('Restart'), choose: () => game.restart() },
      }),
    );
  };
  const names = ['screen', 'keys', 'fps', 'encoding', 'processor'] as const;
  const fields = [...names.map((name) => fieldOf(game, name)), scalingField(context)];
  return new OptionsForm(context, { title: phrase('Settings'), fields, onBack });
}

export function speedList(context: StageContext, game: GameSettings, onBack: () => void): Stage {
  const { choices, ...rest } = fieldOf(game, 'speed');
  const value = () => idOf(optionsOf(game.entry).speed);
  const field = { ...rest, choices: choices.slice(1), value };
  const onChosen = (id: string) => {
    field.change(id);
    onBack();
  };
  return choiceList(context, field, { onChosen, onBack });
}
