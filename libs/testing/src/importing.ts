import assert from 'node:assert/strict';
import { eventually } from './eventually';

/** What a member does with imports. Each step waits until the import is at rest. */
export function importsOf({ call }) {
  const settled = ({ _id: importId }, isAsWanted = (_run): unknown => true) =>
    eventually(async () => {
      const { data } = await call('GET /imports/:importId', { params: { importId } });
      assert.doesNotMatch(data.state, /ing$/);
      assert.ok(isAsWanted(data));
      return data;
    });
  const act = async (route, { _id: importId }, body = {}) =>
    settled((await call(route, { params: { importId }, body })).data);
  const preview = async (content, choices = {}, name = 'people.csv') =>
    settled((await call('POST /imports', { file: new File([content], name), body: { choices } })).data);
  const start = (run) => act('POST /imports/:importId/start', run);
  return {
    settled,
    preview,
    start,
    choose: (run, choices) => act('PUT /imports/:importId/choices', run, choices),
    undo: (run, body = {}) => act('POST /imports/:importId/undo', run, body),
    bringIn: async (content, choices = {}) => start(await preview(content, choices)),
    refusedRows: async (run) =>
      (await fetch((await settled(run, ({ refusedRows }) => refusedRows)).refusedRows.url)).text(),
  };
}
