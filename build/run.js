// Runs a TypeScript script through Vite, so that it sees the source as the product's bundles do.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script] = process.argv.splice(2, 1);
const outDir = path.resolve('node_modules/.cache/candybar', script);

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: script,
    outDir,
    rolldownOptions: { output: { entryFileNames: 'script.mjs', topLevelVar: false } },
  },
});
await import(pathToFileURL(path.join(outDir, 'script.mjs')).href);
