/** The LCD's fonts, named for their weight and the height of their capitals. */
export const FONT_NAMES = [
  'plain5',
  'plain7',
  'bold7',
  'plain9',
  'bold10',
  'bold15',
  'bold20',
] as const;

export type FontName = (typeof FONT_NAMES)[number];
