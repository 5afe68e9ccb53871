import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject, type JavaString } from '../../vm/model';
import { LABELS, type Label } from './page/labels';

export const COMMAND_TYPES = {
  SCREEN: 1,
  BACK: 2,
  CANCEL: 3,
  OK: 4,
  HELP: 5,
  STOP: 6,
  EXIT: 7,
  ITEM: 8,
};

const { SCREEN, BACK, CANCEL, OK, HELP, STOP, EXIT, ITEM } = COMMAND_TYPES;
/** Those that belong on the right soft key, by their claim to it at equal priority. */
const WAYS_OUT = [STOP, CANCEL, BACK, EXIT];
/** By type, for a command that has no label. */
const USUAL_LABELS = new Map([
  [SCREEN, LABELS.select],
  [BACK, LABELS.back],
  [CANCEL, LABELS.cancel],
  [OK, LABELS.ok],
  [HELP, LABELS.help],
  [STOP, LABELS.stop],
  [EXIT, LABELS.exit],
  [ITEM, LABELS.select],
]);
const REFERENCE_BYTES = 8;

export class Command extends JavaObject {
  label: JavaString | null = null;
  longLabel: JavaString | null = null;
  commandType = COMMAND_TYPES.SCREEN;
  priority = 0;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Command: Command;
  }
}

export const labelOf = ({ label, commandType }: Command): Label =>
  label?.text.trim() || (USUAL_LABELS.get(commandType) ?? '');

export const makeCommand = (vm: Vm, commandType: number): Command =>
  Object.assign(vm.create(Command), { label: vm.intern(''), commandType });

export function addCommandTo(vm: Vm, commands: Set<Command>, command: Command): void {
  if (!commands.has(command)) vm.allocate(REFERENCE_BYTES);
  commands.add(command);
}

export interface Placing {
  /** The most important first. */
  left: Command[];
  right: Command | undefined;
}

export function placeCommands(commands: Iterable<Command>): Placing {
  const sorted = [...commands].sort((a, b) => a.priority - b.priority);
  const claimOf = ({ commandType }: Command) => WAYS_OUT.indexOf(commandType);
  const [right] = sorted
    .filter((command) => claimOf(command) >= 0)
    .sort((a, b) => a.priority - b.priority || claimOf(a) - claimOf(b));
  return { left: sorted.filter((command) => command !== right), right };
}

function initialise(
  _: Vm,
  self: Command,
  label: JavaString,
  longLabel: JavaString | null,
  commandType: number,
  priority: number,
): void {
  if (!Object.values(COMMAND_TYPES).includes(commandType)) fail('IllegalArgumentException');
  Object.assign(self, { label, longLabel, commandType, priority });
}

export const intsOf = (constants: Record<string, number>): Record<`int ${string}`, number> =>
  Object.fromEntries(Object.entries(constants).map(([name, value]) => [`int ${name}`, value]));

export const COMMAND = libraryClass('javax.microedition.lcdui.Command', {
  state: Command,
  statics: intsOf(COMMAND_TYPES),
  methods: {
    'new(StringRef, int, int)': (vm, self, label, ...rest) =>
      initialise(vm, self, label, null, ...rest),
    'new(StringRef, StringRef?, int, int)': initialise,
    'String getLabel()': (_, self) => self.label,
    'String getLongLabel()': (_, self) => self.longLabel,
    'int getCommandType()': (_, self) => self.commandType,
    'int getPriority()': (_, self) => self.priority,
  },
});

export const COMMAND_LISTENER = libraryClass('javax.microedition.lcdui.CommandListener', {
  kind: 'interface',
  methods: { 'abstract void commandAction(Command, Displayable)': null },
});
