import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, test } from '@jest/globals';

const dockerfile = readFileSync('docker/Dockerfile', 'utf8');

test('the Dockerfile has a target for each app, and copies only what the build makes', () => {
  const targets = [...dockerfile.matchAll(/^FROM \S+ AS (\S+)/gm)].map(([, name]) => name);
  const apps = [...readdirSync('apps/api'), ...readdirSync('apps/web').map((name) => `web-${name}`)];
  expect(targets).toEqual(expect.arrayContaining(apps));

  const copied = [...dockerfile.matchAll(/--from=build \/app\/(\S+)/g)].map(([, folder]) => folder);
  expect(copied.filter((folder) => !existsSync(folder))).toEqual([]);
});

test('the bundles import only packages that an install without development tools has', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const bundles = ['dist/api', 'dist/careers-renderer'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const imported = bundles.flatMap((code) =>
    [...code.matchAll(/(?:^import .*from |\bimport\()"((?:@[\w-]+\/)?\w[\w:.-]*)/gm)].map(([, name]) => name),
  );

  expect(imported).toContain('@nestjs/core');
  expect([...new Set(imported)].filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});
