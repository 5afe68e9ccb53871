import * as z from 'zod/mini';
import { messageOf } from '../common/errors';
import { parseJson } from '../common/json';
import type { FileShelf } from './file-shelf';
import { log } from './log';

const FILE_NAME = 'windows.json';

const side = z.int32().check(z.positive());

const factsSchema = z.partial(
  z.object({
    /** Where the player put the phone. */
    centre: z.object({ x: z.int32(), y: z.int32() }),
    /** The sizes that the player gave the window, by `sizeNameOf`. */
    sizes: z.record(z.string(), z.object({ width: side, height: side })),
    maximized: z.boolean(),
    /** Where the last file was saved. */
    folder: z.string(),
  }),
);

type Facts = z.infer<typeof factsSchema>;

/**
 * What is true only of this computer, and so is in neither the settings nor a backup.
 * Its loss costs the player a drag of the mouse, so trouble with it is only logged.
 */
export class Memory {
  private constructor(
    private readonly shelf: FileShelf,
    public facts: Readonly<Facts>,
  ) {}

  static async open(shelf: FileShelf): Promise<Memory> {
    try {
      const text = (await shelf.read(FILE_NAME)) ?? '{}';
      const facts = factsSchema.safeParse(parseJson(text)).data;
      if (!facts) throw new Error('has a bad field');
      return new Memory(shelf, facts);
    } catch (error) {
      log.warn(`Ignored ${FILE_NAME}: ${messageOf(error)}`);
      return new Memory(shelf, {});
    }
  }

  /** Writes at once, because the last change comes as the app ends. */
  keep(change: Facts): void {
    this.facts = { ...this.facts, ...change };
    try {
      this.shelf.writeSync(FILE_NAME, JSON.stringify(this.facts, null, 2));
    } catch (error) {
      log.warn(`Could not write ${FILE_NAME}: ${messageOf(error)}`);
    }
  }
}
