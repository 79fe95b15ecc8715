import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { oldBrowsers } from './old-browsers.mjs';

/** Gzip, since a browser asks for nothing better over plain HTTP. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      const file = join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

export default {
  plugins: [oldBrowsers, precompress],
  resolve: {
    alias: {
      react: 'preact/compat',
      // The router's stand-in for a hook that Preact has.
      'use-sync-external-store/shim/index.js': 'preact/compat',
    },
  },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Nothing is inlined, so that the content policy can forbid data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    // A library's "use client" means nothing without server rendering.
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      output: {
        postBanner: '/*! The licences of the libraries in this file are at /licences.txt */',
      },
    },
  },
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
};
