import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { buildAtAddress, buildInFolder } from './build';

const RECORD = { name: 'jobs', libsVersion: 3, files: ['a.js', 'remote-entry.js'] };
const FILES = { 'remote.json': JSON.stringify(RECORD), 'a.js': 'a', 'remote-entry.js': 'entry' };
const parent = mkdtempSync(path.join(tmpdir(), 'muster builds '));

afterAll(() => rmSync(parent, { recursive: true }));

function read(changes = {}, remote = 'jobs') {
  const folder = mkdtempSync(path.join(parent, 'build'));
  for (const [name, content] of Object.entries({ ...FILES, ...changes }))
    if (content) writeFileSync(path.join(folder, name), content);
  return buildInFolder(remote, folder);
}

test('a release is named by its content, and leaves stray files behind', async () => {
  const build = await read();
  expect(await read({ '.env': 'SECRET=1' })).toEqual(build);
  expect((await read({ 'a.js': 'b' })).entry).not.toBe(build.entry);
});

test('a record saved with a byte order mark and CRLF is read', async () => {
  const saved = `\uFEFF${JSON.stringify(RECORD, null, 2).replaceAll('\n', '\r\n')}`;
  expect((await read({ 'remote.json': saved })).libsVersion).toBe(3);
});

test('a folder that is not this remote, whole, is refused', async () => {
  await expect(read({}, 'calendar')).rejects.toThrow('holds the remote "jobs", not "calendar"');
  await expect(read({ 'a.js': undefined })).rejects.toThrow(/not a whole build.*a\.js/s);
  const outside = JSON.stringify({ ...RECORD, files: ['../a.js', 'remote-entry.js'] });
  for (const record of ['{', outside])
    await expect(read({ 'remote.json': record })).rejects.toThrow('is not one that');
});

test('an address that browsers could not load from is refused', async () => {
  const server = createServer(({ url }, response) => {
    const [, folder, file] = url.split('/');
    if (folder === 'closed') response.setHeader('cross-origin-resource-policy', 'same-origin');
    response.writeHead(folder === 'partial' && file === 'a.js' ? 404 : 200).end(FILES[file]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const at = (address, page = 'http://localhost') => buildAtAddress('jobs', address, page);
  try {
    for (const end of ['', '/', '/remote-entry.js'])
      expect((await at(`http://${host}/v2${end}`)).entry).toBe(`http://${host}/v2/remote-entry.js`);
    await expect(at(`http://${host}/partial`)).rejects.toThrow('a.js answers 404');
    await expect(at(`http://${host}/closed`)).rejects.toThrow('browsers would refuse it');
    await expect(at(`http://${host}/v2`, 'https://localhost')).rejects.toThrow('Give an https address');
    await expect(at(`http://me:secret@${host}/v2`)).rejects.toThrow('without a password');
  } finally {
    server.close();
  }
});
