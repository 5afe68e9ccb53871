// The pages and their worker: one bundle for Electron and for a browser.
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../../common/csp';
import { assetLicences, PACKAGE_LICENCES, workerLicences } from './licences';
import { offline } from './offline';
import { KEEPING_CONSTANTS } from './output';

/** The phone, and Electron's Preferences window. To a list, electron-vite adds an empty entry. */
const PAGES = {
  index: path.resolve('renderer/index.html'),
  preferences: path.resolve('renderer/preferences.html'),
};

/** A static site sends no headers of ours. Hot reloading needs inline code, so only builds get it. */
function policyTag(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY };
  return {
    name: 'candybar:policy-tag',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
  };
}

/**
 * Each worker is bundled by itself. Data that imports nothing comes out the same from each, and so
 * under the same name: in a chunk of its own, it ships once.
 */
const SHARED_DATA = [
  { name: 'java-fonts', test: /assets[\\/]fonts[\\/]java\d+\.json$/ },
  { name: 'java-encodings', test: /multi-byte\.encodings\.json$/ },
];

export default defineConfig({
  root: path.resolve('renderer'),
  base: './',
  plugins: [react(), policyTag(), assetLicences(), offline()],
  worker: {
    format: 'es',
    plugins: () => [workerLicences()],
    rolldownOptions: { output: { ...KEEPING_CONSTANTS, codeSplitting: { groups: SHARED_DATA } } },
  },
  build: {
    outDir: path.resolve('dist/web'),
    emptyOutDir: true,
    target: 'es2023',
    minify: true,
    // The policy refuses to fetch or run a `data:` URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: PACKAGE_LICENCES,
    rolldownOptions: { input: PAGES },
  },
});
