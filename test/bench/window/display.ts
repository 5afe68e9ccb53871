// An X display of the bench's own, whose keys it presses and whose pixels it reads.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { bottomOf, type Point, type Rect, type Size } from '../../../engine/base/geometry';

/** Xvfb keeps its screen as an XWD file: a header, a colour map, and then the pixels. */
const XWD = { headerSizeAt: 0, colourCountAt: 76, bytesPerColour: 12 };
const BYTES_PER_PIXEL = 4;

export function canOpenDisplay(): boolean {
  return ['Xvfb', 'xdotool'].every((program) => !spawnSync(program, ['-help']).error);
}

export class Display {
  private readonly keyboard: ChildProcess;
  private readonly screenFile: number;
  private readonly pixelsAt: number;

  private constructor(
    private readonly server: ChildProcess,
    readonly env: NodeJS.ProcessEnv,
    private readonly size: Size,
    folder: string,
  ) {
    // One process for all keys, since starting one would take longer than what is measured.
    this.keyboard = spawn('xdotool', ['-'], { env, stdio: ['pipe', 'ignore', 'inherit'] });
    this.screenFile = openSync(path.join(folder, 'Xvfb_screen0'), 'r');
    const field = (at: number) => this.bytes(at, 4).readUInt32BE();
    this.pixelsAt = field(XWD.headerSizeAt) + XWD.bytesPerColour * field(XWD.colourCountAt);
  }

  static async open(folder: string, size: Size): Promise<Display> {
    const screen = ['-screen', '0', `${size.width}x${size.height}x24`];
    const server = spawn('Xvfb', [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-nocursor',
      '-fbdir',
      folder,
      ...screen,
    ]);
    const said: unknown[] = await once(server.stdout, 'data');
    return new Display(
      server,
      { ...process.env, DISPLAY: `:${String(said[0]).trim()}` },
      size,
      folder,
    );
  }

  /** By its X name, such as `Left`. */
  key(name: string, way: 'down' | 'up'): void {
    this.keyboard.stdin?.write(`key${way} --delay 0 ${name}\n`);
  }

  /** The whole rows that an area lies on. */
  rowsOf(area: Rect): Uint32Array {
    const [from, to] = [
      { x: 0, y: area.y },
      { x: 0, y: bottomOf(area) },
    ];
    return this.pixels(this.indexOf(from), this.indexOf(to) - this.indexOf(from));
  }

  indexOf({ x, y }: Point): number {
    return y * this.size.width + x;
  }

  pixels(index: number, count: number): Uint32Array {
    return new Uint32Array(
      this.bytes(this.pixelsAt + index * BYTES_PER_PIXEL, count * BYTES_PER_PIXEL).buffer,
    );
  }

  async close(): Promise<void> {
    closeSync(this.screenFile);
    this.keyboard.kill();
    this.server.kill();
    await once(this.server, 'exit');
  }

  private bytes(position: number, length: number): Buffer {
    const buffer = Buffer.alloc(length);
    readSync(this.screenFile, buffer, { position });
    return buffer;
  }
}
