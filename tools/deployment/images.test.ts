import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { importedBy, withDependencies } from './packages.js';
import { readImages } from './support/dockerfile';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('the Dockerfile has an image without root for each service and remote, and copies only what exists', () => {
  const images = readImages();
  const remotes = readdirSync('apps/web').filter((name) => !['shell', 'careers'].includes(name));
  const expected = [...readdirSync('apps/api'), ...remotes.map((name) => `web-${name}`), 'tools'];
  expect(Object.keys(images).sort()).toEqual(expected.sort());

  for (const { user, copies } of Object.values(images)) {
    expect(user).toBe('1000');
    const built = copies.filter(({ from }) => from === 'build');
    expect(built.filter(({ source }) => !existsSync(source.replace('/app/', '')))).toEqual([]);
  }
});

test('the images get every package that Muster depends on, and none that is for development', () => {
  const imported = ['dist/api', 'dist/careers-renderer', 'dist/muster'].flatMap(importedBy);
  const folders = withDependencies(imported);

  const declared = Object.keys(readJson('package.json').dependencies);
  expect(declared.filter((name) => !folders.includes(`node_modules/${name}`))).toEqual([]);
  expect(imported.filter((name) => !declared.includes(name))).toEqual([]);
  const { packages } = readJson('package-lock.json');
  expect(folders.filter((folder) => packages[folder].dev)).toEqual([]);
});
