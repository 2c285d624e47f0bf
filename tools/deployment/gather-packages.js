// For the Dockerfile: `gather-packages.js OUT BUNDLE...` copies to OUT/node_modules the packages that the bundles need.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { importedBy, withDependencies } from './packages.js';

/** What Node never loads. Licences stay. */
const NEVER_RUN = [
  /\.(map|[cm]?ts|tsbuildinfo)$/,
  /\/(readme|changelog|history)[^/]*\.(md|markdown)$/i,
  // The OCR engine for browsers, and the data of an engine that Muster does not use.
  /\/tesseract\.js-core\/.*\.wasm\.js$/,
  /\/@tesseract\.js-data\/eng\/4\.0\.0$/,
];

const [out, ...bundles] = process.argv.slice(2);
if (!out || bundles.length === 0) throw new Error('Usage: gather-packages.js OUT BUNDLE...');

for (const folder of withDependencies(bundles.flatMap(importedBy))) {
  const nested = path.join(folder, 'node_modules');
  cpSync(folder, path.join(out, folder), {
    recursive: true,
    filter: (file) => file !== nested && !NEVER_RUN.some((pattern) => pattern.test(file)),
  });
}
