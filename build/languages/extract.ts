// Finds the messages in the source: the first argument of `t`, `phrase` and `rich`.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor, type ESTree } from 'vite';

const FOLDERS = ['common', 'engine', 'renderer', 'electron'];
const MAKERS = ['t', 'phrase', 'rich'];
/** Where the makers themselves pass a message on. */
const MAKERS_FILE = 'common/language/words.ts';

export interface Use {
  message: string;
  file: string;
  /** The names of the values that it is given. Null if it is given none, and so is plain text. */
  values: string[] | null;
}

export interface Extraction {
  uses: Use[];
  faults: string[];
}

function textOf(node: ESTree.Argument | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

function namesIn(node: ESTree.Argument): string[] | undefined {
  if (node.type !== 'ObjectExpression') return undefined;
  const names = node.properties.flatMap((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : [],
  );
  return names.length === node.properties.length ? names : undefined;
}

export function extractFrom(file: string, source: string): Extraction {
  const found: Extraction = { uses: [], faults: [] };
  let functionDepth = 0;
  const enter = () => functionDepth++;
  const leave = () => functionDepth--;

  function readCall({ callee, arguments: [first, second], start }: ESTree.CallExpression): void {
    if (callee.type !== 'Identifier' || !MAKERS.includes(callee.name)) return;
    const complain = (fault: string) =>
      found.faults.push(`${file}:${source.slice(0, start).split('\n').length}: ${fault}`);
    const message = textOf(first);
    const values = second ? namesIn(second) : null;
    if (functionDepth === 0 && callee.name !== 'phrase') {
      complain('words that are made at import cannot follow the language. Use `phrase`.');
    }
    if (message !== undefined && values !== undefined) found.uses.push({ message, file, values });
    else if (file !== MAKERS_FILE)
      complain('a message and the names of its values must be written out.');
  }

  new Visitor({
    CallExpression: readCall,
    FunctionDeclaration: enter,
    'FunctionDeclaration:exit': leave,
    FunctionExpression: enter,
    'FunctionExpression:exit': leave,
    ArrowFunctionExpression: enter,
    'ArrowFunctionExpression:exit': leave,
  }).visit(parseSync(file, source).program);
  return found;
}

function sourceFiles(): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
      .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file))
      .toSorted(),
  );
}

/** In the order of their files, which keeps the words of one screen together. */
export function extractMessages(): Extraction {
  const all = sourceFiles().flatMap((file) => {
    const source = readFileSync(file, 'utf8');
    return /\b(t|phrase|rich)\(/.test(source) ? extractFrom(file, source) : [];
  });
  return { uses: all.flatMap(({ uses }) => uses), faults: all.flatMap(({ faults }) => faults) };
}
