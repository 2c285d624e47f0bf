import { expect, test } from '@jest/globals';
import { http } from '@muster/testing';
import { readBaseline } from './baseline';
import { breakingChanges } from './breaking-changes';
import { surfaceOf } from './surface';

const served = async () => surfaceOf((await http('GET', '/openapi.json')).body);

test('the API breaks no program written against its last release (docs/contributing.md)', async () => {
  expect(breakingChanges(readBaseline(), await served())).toEqual([]);
});

test('a field taken from a shared schema is reported at the routes that answer with it', async () => {
  const current = await served();
  delete current.schemas.Job.properties.title;
  expect(breakingChanges(readBaseline(), current)).toContain('GET /jobs/{id}: answer.data.title is gone');
});

test('the check can read which routes reach only what is assigned', async () => {
  expect((await served()).routes['DELETE /jobs/{id}'].assignedOnly).toBe(true);
});
