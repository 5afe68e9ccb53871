import { useState, type ReactNode } from 'react';
import type { Size } from '../../../common/geometry';
import type { LibraryEntry } from '../../../common/library/entry';
import { titleOf } from './words';

const ICON_BOX = { width: 48, height: 48 };
const TILE_HUES = 360;

export function base64Of(png: Uint8Array): string {
  return btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
}

/** Each of its pixels is a whole number of the monitor's, unless it has to shrink. */
function styleOf({ width, height }: Size, box: Size) {
  const fit = Math.min(box.width / width, box.height / height) * devicePixelRatio;
  const scale = (fit < 1 ? fit : Math.floor(fit)) / devicePixelRatio;
  const imageRendering = fit < 1 ? 'auto' : 'pixelated';
  return { width: width * scale, height: height * scale, imageRendering } as const;
}

interface PixelsProps {
  /** In base64. */
  png: string | null;
  box: Size;
  alt: string;
  /** Shown if there is no picture, or it is damaged. */
  children?: ReactNode;
}

export function Pixels({ png, box, alt, children }: PixelsProps) {
  const [size, setSize] = useState<Size>();
  const [damaged, setDamaged] = useState<string>();
  if (png === null || png === damaged) return children;
  return (
    <img
      src={`data:image/png;base64,${png}`}
      alt={alt}
      draggable={false}
      style={size ? styleOf(size, box) : { width: 0, height: 0 }}
      onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
        setSize({ width: naturalWidth, height: naturalHeight })
      }
      onError={() => setDamaged(png)}
    />
  );
}

/** A game without one gets its initial, on a colour that all of its builds share. */
export function GameIcon({ game }: { game: LibraryEntry }) {
  const hue = Number.parseInt(game.suite.slice(0, 4), 16) % TILE_HUES;
  return (
    <span className="library-icon" aria-hidden>
      <Pixels png={game.icon} box={ICON_BOX} alt="">
        <span style={{ backgroundColor: `oklch(42% 0.09 ${hue})` }}>
          {/[\p{L}\p{N}]/u.exec(titleOf(game))?.[0]}
        </span>
      </Pixels>
    </span>
  );
}
