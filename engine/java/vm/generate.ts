/**
 * The only place where text becomes code. `source` must hold nothing from a JAR but numbers: whatever
 * else it needs, it finds under the names of `scope`.
 */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Only the caller knows what it wrote.
export function generate<Made>(scope: Record<string, unknown>, source: string): Made {
  // oxlint-disable-next-line typescript/no-implied-eval -- Compiling is this VM's way of running.
  const make = new Function(...Object.keys(scope), `'use strict';return(${source})`);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- As above.
  return Reflect.apply(make, undefined, Object.values(scope)) as Made;
}
