import { useId, useState, type FormEvent } from 'react';
import type { Size } from '../../../common/geometry';
import { optionsOf, type EntryChange, type LibraryEntry } from '../../../common/library/entry';
import {
  gameOptionsSchema,
  labelOfSize,
  OPTION_FIELDS,
  SCREEN_SIDE,
  type GameOptions,
  type OptionName,
} from '../../../common/library/game-options';
import type { Handset } from '../../../common/skin';
import { Button } from '../controls/button';

const AUTOMATIC = '';
const OTHER_SIZE = 'Other size…';
const OPTION_NAMES = Object.keys(OPTION_FIELDS).filter(
  (name): name is OptionName => name in gameOptionsSchema.shape,
);

interface SettingProps {
  game: LibraryEntry;
  onChange: (change: EntryChange) => void;
}

interface ChoiceProps {
  label: string;
  note?: string;
  value: string;
  choices: (readonly [value: string, label: string])[];
  onChoose: (value: string) => void;
}

function Choice({ label, note, value, choices, onChoose }: ChoiceProps) {
  const id = useId();
  return (
    <div className="library-setting">
      <div>
        <label htmlFor={id}>{label}</label> <small id={`${id}-note`}>{note}</small>
      </div>
      <select
        id={id}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={({ target }) => onChoose(target.value)}
      >
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The browser refuses a side that is out of range, and says why. */
function SizeForm({ size, onSize }: { size: Size; onSize: (size: Size) => void }) {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const sides = new FormData(event.currentTarget);
    onSize({ width: Number(sides.get('width')), height: Number(sides.get('height')) });
  }
  const side = { type: 'number', required: true, min: SCREEN_SIDE.least, max: SCREEN_SIDE.most };
  return (
    <form className="library-size" onSubmit={submit}>
      <input {...side} name="width" aria-label="Width" defaultValue={size.width} />×
      <input {...side} name="height" aria-label="Height" defaultValue={size.height} />
      <Button type="submit">Set size</Button>
    </form>
  );
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- It ties a field to its values.
function Option<Name extends OptionName>({ name, game, onChange }: SettingProps & { name: Name }) {
  // The form stays once a size is set, since it has the focus.
  const [size, setSize] = useState<'asked' | 'set'>();
  const field = OPTION_FIELDS[name];
  const guessed = game.guessed[name];
  const chosen = game.chosen[name] === undefined ? undefined : optionsOf(game)[name];
  // By label, so that a guess or a choice that is not among the usual values is there once.
  const values = new Map<string, GameOptions[Name]>(
    [...field.values, guessed, chosen ?? guessed].map((value) => [field.labelOf(value), value]),
  );
  const labels = [...values.keys(), ...(name === 'screen' ? [OTHER_SIZE] : [])];
  const present = chosen === undefined ? AUTOMATIC : field.labelOf(chosen);

  function choose(label: string): void {
    setSize(label === OTHER_SIZE ? 'asked' : undefined);
    if (label === OTHER_SIZE) return;
    const next = { ...game.chosen, [name]: values.get(label) };
    if (label === AUTOMATIC) delete next[name];
    onChange({ chosen: next });
  }

  function chooseSize(screen: Size): void {
    setSize('set');
    onChange({ chosen: { ...game.chosen, screen } });
  }

  return (
    <>
      <Choice
        label={field.label}
        note={field.needsRestart ? 'Needs a restart' : undefined}
        value={size === 'asked' ? OTHER_SIZE : present}
        choices={[
          [AUTOMATIC, `Automatic (${field.labelOf(guessed)})`],
          ...labels.map((label) => [label, label] as const),
        ]}
        onChoose={choose}
      />
      {size && <SizeForm size={optionsOf(game).screen} onSize={chooseSize} />}
    </>
  );
}

export function GameSettings({
  handsets,
  ...props
}: SettingProps & { handsets: readonly Handset[] }) {
  const { game, onChange } = props;
  // One that is gone gives way to the best fit.
  const handset = handsets.find(({ id }) => id === game.handset);
  return (
    <>
      <h3>Settings</h3>
      <p className="library-quiet">To restart a game, choose Restart in its pause menu.</p>
      <Choice
        label="Handset"
        value={handset?.id ?? AUTOMATIC}
        choices={[
          [AUTOMATIC, 'Automatic (best fit)'],
          ...handsets.map(
            ({ id, name, screen }) => [id, `${name}, ${labelOfSize(screen)}`] as const,
          ),
        ]}
        onChoose={(id) => onChange({ handset: id === AUTOMATIC ? null : id })}
      />
      {OPTION_NAMES.map((name) => (
        <Option key={name} name={name} {...props} />
      ))}
    </>
  );
}
