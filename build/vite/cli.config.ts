// The `candybar` command, bundled so that it needs no installed packages.
import { defineConfig } from 'vite';
import { PACKAGE_LICENCES } from './licences';
import { KEEPING_CONSTANTS } from './output';

export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/candybar.ts',
    outDir: 'dist/cli',
    target: 'node20.19',
    minify: true,
    license: PACKAGE_LICENCES,
    rolldownOptions: { output: KEEPING_CONSTANTS },
  },
});
