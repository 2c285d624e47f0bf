import { expect, test } from '@jest/globals';
import { log } from '@muster/server/runtime';
import { withDatabase } from '@muster/testing';
import { newId } from './collection';
import { migrate, RESTORING } from './migrations';

log.level = 'silent';

const inNewDatabase = (story) => () =>
  withDatabase(`migrations_${newId()}`, (database) => story(database).finally(() => database.dropDatabase()));

const step = (name: string, breaksOlderCode = false) => ({
  description: name,
  breaksOlderCode,
  run: (database) => database.collection('steps').insertOne({ name }),
});

const stepsRun = async (database) =>
  (await database.collection('steps').find().toArray()).map(({ name }) => name);

test(
  'a new database needs no migrations',
  inNewDatabase(async (database) => {
    await migrate(database, [step('a'), step('b')]);
    expect(await stepsRun(database)).toEqual([]);
  }),
);

test(
  'no service starts on a database whose restore has not finished',
  inNewDatabase(async (database) => {
    await database.createCollection(RESTORING);
    await expect(migrate(database, [])).rejects.toThrow('has not finished');
  }),
);

test(
  'replicas that start together run each missing migration once, in order',
  inNewDatabase(async (database) => {
    await migrate(database, [step('a')]);
    await Promise.all([1, 2, 3].map(() => migrate(database, [step('a'), step('b'), step('c')])));
    expect(await stepsRun(database)).toEqual(['b', 'c']);
  }),
);

test(
  'a failed migration is run again, without those before it',
  inNewDatabase(async (database) => {
    await migrate(database, []);
    const failing = { ...step('b'), run: () => Promise.reject(new Error('Disk full')) };
    await expect(migrate(database, [step('a'), failing])).rejects.toThrow('Disk full');
    await migrate(database, [step('a'), step('b')]);
    expect(await stepsRun(database)).toEqual(['a', 'b']);
  }),
);

test(
  'older code starts, until a migration says that it cannot read the data',
  inNewDatabase(async (database) => {
    await migrate(database, []);
    await migrate(database, [step('a')]);
    await migrate(database, []);

    await migrate(database, [step('a'), step('b', true)]);
    await expect(migrate(database, [step('a')])).rejects.toThrow(
      'needs schema version 3 or later, and this release has 2',
    );
  }),
);
