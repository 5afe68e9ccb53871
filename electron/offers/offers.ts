import { randomUUID } from 'node:crypto';
import { createReadStream, type ReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { SECURITY_HEADERS } from '../../common/csp';
import type { OfferedFile } from '../../common/host';
import type { FoundFile } from './list-files';

export const OFFERS_PATH = '/offered/';

/** Whatever is in the file, it is never shown or run as a page. */
export const OFFER_HEADERS = {
  ...SECURITY_HEADERS,
  'Content-Type': 'application/octet-stream',
  'Cache-Control': 'no-store',
};

/** Gives each file that the player chose an address that cannot be guessed, and works once. */
export class Offers {
  private readonly locations = new Map<string, string>();

  constructor(private readonly origin = '') {}

  offer(files: readonly FoundFile[]): OfferedFile[] {
    return files.map(({ path, size, location }) => {
      const pathname = OFFERS_PATH + randomUUID();
      this.locations.set(pathname, location);
      return { path, size, url: this.origin + pathname };
    });
  }

  /** Null unless it is on offer and is a plain file. */
  async take(pathname: string): Promise<ReadStream | null> {
    const location = this.locations.get(pathname);
    if (location === undefined) return null;
    this.locations.delete(pathname);
    const stats = await stat(location).catch(() => null);
    return stats?.isFile() ? createReadStream(location) : null;
  }
}
