import type { Settings } from '../../../common/settings';

const SAMPLE = [
  '................................',
  '................................',
  '................................',
  '....#####.....##..##.##...##....',
  '...#.....#....##..##......##....',
  '..#..#.#..#...##..##.##...##....',
  '..#..#.#..#...######.##...##....',
  '..#.......#...##..##.##...##....',
  '..#.#...#.#...##..##.##...##....',
  '..#..###..#...##..##.##.........',
  '...#.....#....##..##.##...##....',
  '....#####.......................',
  '................................',
  '................................',
] as const;

const WIDTH = SAMPLE[0].length;
const HEIGHT = SAMPLE.length;

const DARK_PIXELS = SAMPLE.flatMap((row, y) =>
  Array.from(
    row.matchAll(/#+/g),
    ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
  ),
).join('');

const isDark = (x: number, y: number) => SAMPLE[y]?.[x] === '#';

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** The corners of a pixel that a slanting line runs past. */
function cutCornersOf(x: number, y: number) {
  return CORNERS.filter(([dx, dy]) => {
    const isOther = (across: number, down: number) => isDark(x + across, y + down) !== isDark(x, y);
    if (!isOther(dx, 0) || !isOther(0, dy)) return false;
    return isDark(x, y)
      ? isOther(dx, dy) && !(isOther(dx, -dy) && isOther(-dx, dy))
      : !isOther(dx, dy);
  });
}

/** A likeness of the smooth filter. By the even-odd rule, a wedge adds to a clear pixel and cuts a dark one. */
const WEDGES = Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
  const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
  return cutCornersOf(x, y)
    .map(([dx, dy]) => `M${x + (1 + dx) / 2} ${y + (1 + dy) / 2}h${-dx / 2}l${dx / 2} ${-dy / 2}z`)
    .join('');
}).join('');

const GRID = [
  ...Array.from({ length: WIDTH }, (_, x) => `M${x} 0V${HEIGHT}`),
  ...Array.from({ length: HEIGHT }, (_, y) => `M0 ${y}H${WIDTH}`),
].join('');

/** A drawing of a few pixels, much enlarged, that shows what each effect is. */
export function Magnifier({ settings }: { settings: Settings }) {
  const dark = settings.smoothScaling ? DARK_PIXELS + WEDGES : DARK_PIXELS;
  return (
    <svg className="prefs-lcd" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} fillRule="evenodd" aria-hidden>
      {settings.lcdShadow && <path d={dark} transform="translate(.35 .35)" opacity="0.25" />}
      <path d={dark} />
      {settings.lcdGrid && !settings.smoothScaling && (
        <path d={GRID} stroke="#c8dfa0" strokeWidth="0.1" />
      )}
      {settings.lcdGlare && <path d={`M0 0H13L5 ${HEIGHT}H0z`} fill="#fff" opacity="0.22" />}
    </svg>
  );
}
