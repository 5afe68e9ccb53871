// What makes the built pages installable, and work offline.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile, copyFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Plugin } from 'vite';
import { description, productName } from '../../package.json';
import { workerLicences } from './licences';

const MANIFEST_FILE = 'manifest.webmanifest';
const ICON_FILE = 'icon.png';
const COLOUR = '#17141c';

const MANIFEST = {
  name: productName,
  description,
  start_url: '.',
  display: 'standalone',
  background_color: COLOUR,
  theme_color: COLOUR,
  icons: [{ src: ICON_FILE, sizes: '1024x1024', type: 'image/png' }],
};

async function filesToKeep(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name));
  return Promise.all(
    files.toSorted().map(async (file) => ({
      url: path.relative(folder, file).replaceAll(path.sep, '/'),
      revision: createHash('sha256')
        .update(await readFile(file))
        .digest('base64url'),
    })),
  );
}

/** A classic script, since not every browser takes a module for a service worker. */
async function writeServiceWorker(outDir: string): Promise<void> {
  const define = {
    APP_FILES: JSON.stringify(await filesToKeep(outDir)),
    'process.env.NODE_ENV': '"production"',
  };
  const entry = path.resolve('renderer/offline/service-worker.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    define,
    plugins: [workerLicences()],
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry, name: 'offline', formats: ['iife'], fileName: () => 'service-worker.js' },
    },
  });
}

export function offline(): Plugin {
  return {
    name: 'candybar:offline',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: ICON_FILE }, injectTo: 'head' },
      { tag: 'meta', attrs: { name: 'theme-color', content: COLOUR }, injectTo: 'head' },
    ],
    writeBundle: {
      order: 'post',
      sequential: true,
      async handler({ dir = '' }) {
        await writeFile(path.join(dir, MANIFEST_FILE), JSON.stringify(MANIFEST));
        await copyFile('build/icon.png', path.join(dir, ICON_FILE));
        await writeServiceWorker(dir);
      },
    },
  };
}
