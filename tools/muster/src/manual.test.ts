// What the manual names must exist.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { COMMANDS } from '../bin/lib/command-line.js';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Each match's page, followed by its groups. */
function mentions(pattern: RegExp) {
  const found = pages.flatMap((page) =>
    [...read(page).matchAll(pattern)].map(([, ...groups]) => [page, ...groups]),
  );
  expect(found).not.toEqual([]);
  return found;
}

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading in it', () => {
  const broken = mentions(/\]\((?!http)([^)#]*)#?([^)]*)\)/g).filter(([page, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual(['README.md']);
});

test('every command and script exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  expect(mentions(/npm run (?:-s )?([\w:]+)/g).filter(([, name]) => !(name in scripts))).toEqual([]);
  expect(
    mentions(/(?:^|`|npx |-- )muster ([a-z][\w-]*)/gm).filter(([, name]) => !(name in COMMANDS)),
  ).toEqual([]);
});

test('every path in the repository exists', () => {
  const paths = mentions(/`((?:apps|libs|tools|docker|k8s|monitoring)\/[\w./-]+)`/g);
  const madeByExamples = ['docker/.env', 'apps/web/talent-pool'];
  expect(paths.filter(([, file]) => !existsSync(file) && !madeByExamples.includes(file))).toEqual([]);
});

test('every route exists', () => {
  const bare = (address) => address.replace(/^\/api/, '').replaceAll(/:\w+|\{\w+\}/g, '{}');
  const { paths } = JSON.parse(read('docs/openapi.json'));
  const routes = Object.entries(paths).flatMap(([address, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${bare(address)}`),
  );
  const unknown = mentions(/`(GET|POST|PUT|PATCH|DELETE) (\/[\w/:{}-]+)`/g).filter(
    // That page also names JobTarget's own.
    ([page, method, address]) =>
      !page.endsWith('jobtarget.md') && !routes.includes(`${method} ${bare(address)}`),
  );
  expect(unknown).toEqual([]);
});
