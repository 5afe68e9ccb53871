// `npm run build`: everything in dist/. With `--web`, only dist/web.
import * as electronVite from 'electron-vite';
import * as vite from 'vite';
import { skinFaultsIn } from './check-skins';
import { CATALOGUES_FOLDER } from './languages/catalogues';
import { languageFaultsIn } from './languages/check-languages';
import cliConfig from './vite/cli.config';
import webConfig from './vite/web.config';

const logLevel = 'warn';

function refuseFor(cause: string, faults: string[]): void {
  if (faults.length === 0) return;
  console.error([`Candybar cannot be built, because of ${cause}.`, ...faults].join('\n'));
  process.exit(1);
}

refuseFor('a bad skin', await skinFaultsIn('assets/skins'));
refuseFor('its messages', languageFaultsIn(CATALOGUES_FOLDER));

if (process.argv.includes('--web')) {
  await vite.build({ ...webConfig, logLevel });
} else {
  await electronVite.build({ logLevel });
  await vite.build({ ...cliConfig, logLevel });
}
