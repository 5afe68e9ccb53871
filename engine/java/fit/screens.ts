// The screens that phones had, and what a game's name or manifest says of its own.
import { SCREEN_SIDE, type Maker } from '../../../common/library/game-options';
import type { Size } from '../../base/geometry';
import type { Suite } from '../suite';

/** With those that were left to a canvas under a phone's own bars. */
const KNOWN_SCREENS = (
  '96x54 96x64 96x65 101x64 101x65 101x80 120x128 120x130 120x143 120x160 128x116 128x127 128x128 128x130 128x140 ' +
  '128x146 128x149 128x160 130x130 132x162 132x176 160x120 160x128 176x144 176x182 176x188 176x200 176x204 176x208 176x220 ' +
  '208x208 220x176 240x260 240x300 240x320 240x400 240x432 320x240 320x480 352x416 360x640 400x240 480x320 ' +
  '480x640 480x800 640x360 640x480 800x480'
).split(' ');

/** By maker and screen, the handsets that builds were most often named for. */
const HANDSETS: readonly (readonly [Maker, string, string])[] = [
  ['nokia', '96x65', 'n?(3410|3510i?|3530|6310i|8910i)'],
  ['nokia', '128x128', 'n?(2650|3100|3200|3220|5140|6020|6100|6230|6610|7210|7250)|s40v1'],
  ['nokia', '128x160', 'n?(2760|3110c|5200|6070|6101|6111|7270)'],
  ['nokia', '176x208', 'n?(3230|3650|6260|6600|6630|6680|7610|7650)|n70|n72|n-?gage'],
  ['nokia', '208x208', 'n?(6230i|8800)'],
  ['nokia', '240x320', 'n?(5300|5310|6233|6280|6300)|n73|n82|n95'],
  ['nokia', '320x240', 'e61|e63|e71|e72'],
  ['nokia', '352x416', 'n80|n90|e60|e70'],
  ['nokia', '360x640', 'n?(5230|5530|5800)|n97|s60v5'],
  ['siemens', '101x64', 'c55|m50|mt50'],
  ['siemens', '101x80', 'c60|m55|mc60|s55|sl45i?|sl55'],
  ['siemens', '130x130', 'c65|c72|sl65'],
  ['siemens', '132x176', 'c75|cx65|cx70|cx75|m65|m75|s65|s75|sk65'],
  ['motorola', '120x160', 't720i?'],
  ['motorola', '128x116', 'c380|c385|c650|v180|v220'],
  ['motorola', '176x204', 'e398|v300|v360|v500|v525|v600|v3i?'],
  ['samsung', '128x128', 'c100|c200|s300|x100|x600'],
  ['samsung', '128x160', 'e250|e330|e700|e800|x640'],
  ['samsung', '176x220', 'd500|e720'],
  ['samsung', '240x320', 'd600|d900'],
  ['lg', '128x128', 'g1600'],
  ['lg', '176x220', 'kg800'],
  ['sony', '128x127', '(se|t)(610|630)'],
  ['sony', '128x128', 'k300i?'],
  ['sony', '128x160', '(k310|k500|k510|w200|w300)i?'],
  ['sony', '176x220', '(k550|k700|k750|w800|w810)i?'],
  ['sony', '240x320', '(k790|k800|w580|w910)i?'],
];

const SIZE_ATTRIBUTES = [
  'Nokia-MIDlet-Original-Display-Size',
  'MIDlet-ScreenSize',
  'MIDlet-Screen-Size',
  'MIDxlet-ScreenSize',
  'SEMC-Screen-Size',
];
const LONGEST_READ = 300;

/** The first size, such as `176x208`, that a screen can have. */
export function screenIn(text: string): Size | undefined {
  const isSide = (side: number) => side >= SCREEN_SIDE.least && side <= SCREEN_SIDE.most;
  return [...text.slice(0, LONGEST_READ).matchAll(/(\d+)[x×](\d+)/gi)]
    .map(([, width, height]) => ({ width: Number(width), height: Number(height) }))
    .find(({ width, height }) => isSide(width) && isSide(height));
}

export function isKnownScreen({ width, height }: Size): boolean {
  return KNOWN_SCREENS.includes(`${width}x${height}`);
}

export function screenInManifest(suite: Suite): Size | undefined {
  const read = (name: string) => suite.property(name)?.slice(0, LONGEST_READ) ?? '';
  const sizes = SIZE_ATTRIBUTES.map((name) => read(name).replace(/\s*[,*]\s*/, 'x'));
  return [...sizes, `${read('LGE-MIDlet-Width')}x${read('LGE-MIDlet-Height')}`]
    .map(screenIn)
    .find(Boolean);
}

/** A size such as `176_208`, if a phone had it. */
function knownScreenIn(name: string): Size | undefined {
  const sizes = [...name.matchAll(/(?<!\d)(\d{2,3})[-_ .*](\d{2,3})(?!\d)/g)];
  return sizes
    .map(([, width, height]) => ({ width: Number(width), height: Number(height) }))
    .find(isKnownScreen);
}

export function screenInName(name: string): Size | undefined {
  return screenIn(name) ?? knownScreenIn(name.slice(0, LONGEST_READ));
}

/** It must be a word of its own, or follow its maker's name, and cannot be the first. */
export function handsetInName(name: string): { keys: Maker; screen: Size | undefined } | undefined {
  const text = name.slice(0, LONGEST_READ);
  const found = HANDSETS.find(([maker, , models]) =>
    new RegExp(`([^a-z\\d]|${maker})(${models})(?![a-z\\d])`, 'i').test(text),
  );
  return found && { keys: found[0], screen: screenIn(found[1]) };
}
