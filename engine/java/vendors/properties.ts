import type { Maker } from '../../../common/library/game-options';

/** Many games choose their key codes by this, so it names a phone whose codes they are given. */
const PLATFORMS: Record<Maker, string> = {
  nokia: 'Nokia6300/05.00',
  siemens: 'Siemens S65',
  motorola: 'Motorola V3',
  samsung: 'Samsung SGH-E700',
  lg: 'LG KG800',
  sony: 'SonyEricssonK750i/R1AA008',
};

/** What only one maker's phones answered. */
const OWN: Partial<Record<Maker, Record<string, string>>> = {
  nokia: { 'com.nokia.mid.ui.version': '1.1' },
  siemens: { 'com.siemens.OSVersion': '25' },
  motorola: { 'device.model': 'V3' },
  sony: { 'com.sonyericsson.java.platform': 'JP-5.3' },
};

/** The system properties that depend on whose keys a game is given. */
export function propertiesOf(maker: Maker): [name: string, value: string][] {
  const common = { 'microedition.platform': PLATFORMS[maker], 'supports.mixing': 'true' };
  return Object.entries({ ...common, ...OWN[maker] });
}
