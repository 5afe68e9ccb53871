// Illustrator names its namespaces and styles with entities, which it declares in the DOCTYPE.
import { phrase } from '../language/words';
import { WordedError } from '../worded-error';
import { inBytes, MAX_SVG_ENTITY_BYTES } from './limits';

/** What follows `<!ENTITY`, if the entity is text with no markup and no other entity in it. */
const PLAIN_ENTITY = /^\s+([^\s%"']+)\s+(?:"([^"<&%]*)"|'([^'<&%]*)')\s*>/;

function notPlain(declaration: string): Error {
  const [name] = /[^\s%]{1,60}/.exec(declaration) ?? [''];
  return new WordedError(
    phrase('It has an entity, "{name}", that is not plain text declared once.', { name }),
  );
}

/** Any other kind of entity could name a file, or stand for billions of others. */
function plainEntitiesOf(doctype: string): Map<string, string> {
  const entities = new Map<string, string>();
  for (const declaration of doctype.split('<!ENTITY').slice(1)) {
    const [, name, doubleQuoted, singleQuoted] = PLAIN_ENTITY.exec(declaration) ?? [];
    if (name === undefined || entities.has(name)) throw notPlain(declaration);
    entities.set(name, doubleQuoted ?? singleQuoted ?? '');
  }
  return entities;
}

/** A parser's table of entities, with those of a DOCTYPE added. A look-up may throw. */
export function withEntitiesOf(doctype: string, builtIn: Record<string, string>) {
  let declared: Map<string, string> | undefined;
  let expandedBytes = 0;

  function lookUp(name: string): string | undefined {
    // Not sooner, because declarations do no harm in a picture that uses none.
    declared ??= plainEntitiesOf(doctype);
    const text = declared.get(name);
    expandedBytes += new TextEncoder().encode(text).length;
    if (expandedBytes > MAX_SVG_ENTITY_BYTES) {
      const size = inBytes(MAX_SVG_ENTITY_BYTES);
      throw new WordedError(phrase('It has entities that stand for more than {size}.', { size }));
    }
    return text;
  }
  return new Proxy(builtIn, { get: (_, name: string) => builtIn[name] ?? lookUp(name) });
}
