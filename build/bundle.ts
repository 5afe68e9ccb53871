// `npm run build`: everything in dist/. With `--web`, only dist/web.
import * as electronVite from 'electron-vite';
import * as vite from 'vite';
import { skinFaultsIn } from './check-skins';
import cliConfig from './vite/cli.config';
import webConfig from './vite/web.config';

const logLevel = 'warn';

const skinFaults = await skinFaultsIn('assets/skins');
if (skinFaults.length > 0) {
  console.error(['Candybar cannot be built, because of a bad skin.', ...skinFaults].join('\n'));
  process.exit(1);
}

if (process.argv.includes('--web')) {
  await vite.build({ ...webConfig, logLevel });
} else {
  await electronVite.build({ logLevel });
  await vite.build({ ...cliConfig, logLevel });
}
