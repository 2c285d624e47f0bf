// `npm run api:release`: records docs/openapi.json as the API that later changes must not break.
import { readFileSync } from 'node:fs';
import { BASELINE, readBaseline, writeBaseline } from './baseline';
import { breakingChanges } from './breaking-changes';
import { type OpenApiDocument, surfaceOf } from './surface';

const current = surfaceOf(JSON.parse(readFileSync('docs/openapi.json', 'utf8')) as OpenApiDocument);
const changes = breakingChanges(readBaseline(), current);
changes.forEach((change) => console.error(change));

if (changes.length > 0 && !process.argv.includes('--accept')) {
  console.error('\nThese break the last release. Undo them, or run "npm run api:release -- --accept".');
  process.exitCode = 1;
} else {
  writeBaseline(current);
  console.log(
    `${BASELINE} now holds ${Object.keys(current.routes).length} routes. Commit it with the release.`,
  );
}
