import { useId, useState, type FormEvent } from 'react';
import type { Size } from '../../../common/geometry';
import { t, type Words } from '../../../common/language/words';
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
const OTHER_SIZE = 'other';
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
  choices: (readonly [value: string, label: Words])[];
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
            {String(text)}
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
      <input {...side} name="width" aria-label={t('Width')} defaultValue={size.width} />×
      <input {...side} name="height" aria-label={t('Height')} defaultValue={size.height} />
      <Button type="submit">{t('Set size')}</Button>
    </form>
  );
}

function idOf(value: GameOptions[OptionName]): string {
  return typeof value === 'object' ? labelOfSize(value) : String(value);
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- It ties a field to its values.
function Option<Name extends OptionName>({ name, game, onChange }: SettingProps & { name: Name }) {
  // The form stays once a size is set, since it has the focus.
  const [size, setSize] = useState<'asked' | 'set'>();
  const field = OPTION_FIELDS[name];
  const guessed = game.guessed[name];
  const chosen = game.chosen[name] === undefined ? undefined : optionsOf(game)[name];
  // By id, so that a guess or a choice that is not among the usual values is there once.
  const values = new Map<string, GameOptions[Name]>(
    [...field.values, guessed, chosen ?? guessed].map((value) => [idOf(value), value]),
  );
  const present = chosen === undefined ? AUTOMATIC : idOf(chosen);

  function choose(id: string): void {
    setSize(id === OTHER_SIZE ? 'asked' : undefined);
    if (id === OTHER_SIZE) return;
    const next = { ...game.chosen, [name]: values.get(id) };
    if (id === AUTOMATIC) delete next[name];
    onChange({ chosen: next });
  }

  function chooseSize(screen: Size): void {
    setSize('set');
    onChange({ chosen: { ...game.chosen, screen } });
  }

  return (
    <>
      <Choice
        label={String(field.label)}
        note={field.needsRestart ? t('Needs a restart') : undefined}
        value={size === 'asked' ? OTHER_SIZE : present}
        choices={[
          [AUTOMATIC, t('Automatic ({guess})', { guess: field.labelOf(guessed) })],
          ...Array.from(values, ([id, value]) => [id, field.labelOf(value)] as const),
          ...(name === 'screen' ? [[OTHER_SIZE, t('Other size…')] as const] : []),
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
      <h3>{t('Settings')}</h3>
      <p className="library-quiet">{t('To restart a game, choose Restart in its pause menu.')}</p>
      <Choice
        label={t('Handset')}
        value={handset?.id ?? AUTOMATIC}
        choices={[
          [AUTOMATIC, t('Automatic (best fit)')],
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
