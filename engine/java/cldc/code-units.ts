// Between text and the UTF-16 units that a `char[]` holds.

/** How many arguments one call may safely be given. */
const UNITS_PER_CALL = 4096;

export function textOfUnits(units: Uint16Array | Uint8Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += UNITS_PER_CALL) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + UNITS_PER_CALL));
  }
  return text;
}

export function copyUnits(text: string, units: Uint16Array, offset: number): void {
  for (let at = 0; at < text.length; at++) units[offset + at] = text.charCodeAt(at);
}

export function unitsOfText(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  copyUnits(text, units, 0);
  return units;
}
