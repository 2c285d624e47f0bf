import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@muster/server/runtime';
import type { mongo } from 'mongoose';

export interface Migration {
  description: string;
  /** False lets the release before keep running beside this one, as a rolling upgrade needs. */
  breaksOlderCode: boolean;
  /** May be interrupted and run again. */
  run(database: mongo.Db): Promise<void>;
}

interface SchemaState {
  _id: 'schema';
  version: number;
  oldestReader: number;
  lockedUntil: Date;
}

type States = mongo.Collection<SchemaState>;

/** This collection exists while a restore fills the database. */
export const RESTORING = 'restoring';

const SCHEMA_STATES = 'schema_version';

const STATE = { _id: 'schema' } as const;
const UNLOCKED = new Date(0);
/** A process that dies while migrating holds the lock for this long. */
const LEASE_MS = 15_000;

const leaseEnd = (): Date => new Date(Date.now() + LEASE_MS);

type SchemaVersion = Pick<SchemaState, 'version' | 'oldestReader'>;

export async function schemaVersionOf(database: mongo.Db): Promise<SchemaVersion> {
  const state = await database.collection<SchemaState>(SCHEMA_STATES).findOne(STATE);
  return { version: state?.version ?? 1, oldestReader: state?.oldestReader ?? 1 };
}

/** For an empty database that is being filled with older records, which its service then migrates. */
export async function markSchemaVersion(database: mongo.Db, version: SchemaVersion): Promise<void> {
  await database
    .collection<SchemaState>(SCHEMA_STATES)
    .insertOne({ ...STATE, ...version, lockedUntil: UNLOCKED });
}

async function migrateUnderLock(
  database: mongo.Db,
  states: States,
  from: number,
  migrations: Migration[],
): Promise<void> {
  const renewal = setInterval(() => {
    states.updateOne(STATE, { $set: { lockedUntil: leaseEnd() } }).catch(() => null);
  }, LEASE_MS / 3);
  try {
    let version = from;
    for (const { description, breaksOlderCode, run } of migrations.slice(from - 1)) {
      version += 1;
      log.info({ version }, `Migrating: ${description}`);
      await run(database);
      await states.updateOne(STATE, { $set: { version, ...(breaksOlderCode && { oldestReader: version }) } });
    }
  } finally {
    clearInterval(renewal);
    await states.updateOne(STATE, { $set: { lockedUntil: UNLOCKED } });
  }
}

/** Brings a service's database up to this code's version: 1, and one more for each migration. */
export async function migrate(database: mongo.Db, migrations: Migration[]): Promise<void> {
  if (await database.listCollections({ name: RESTORING }).hasNext())
    throw new Error(`The restore into the database ${database.databaseName} has not finished.`);
  const states = database.collection<SchemaState>(SCHEMA_STATES);
  const codeVersion = migrations.length + 1;
  const lastBreak = migrations.findLastIndex(({ breaksOlderCode }) => breaksOlderCode);
  const fresh = { version: codeVersion, oldestReader: lastBreak + 2, lockedUntil: UNLOCKED };

  for (;;) {
    const state = await states.findOneAndUpdate(
      STATE,
      { $setOnInsert: fresh },
      { upsert: true, returnDocument: 'after' },
    );
    const { version, oldestReader } = state ?? fresh;
    if (oldestReader > codeVersion) {
      throw new Error(
        `The database ${database.databaseName} needs schema version ${oldestReader} or later, and this release has ${codeVersion}. Upgrade Muster.`,
      );
    }
    if (version >= codeVersion) return;

    const lock = await states.updateOne(
      { ...STATE, version, lockedUntil: { $lt: new Date() } },
      { $set: { lockedUntil: leaseEnd() } },
    );
    if (lock.modifiedCount) await migrateUnderLock(database, states, version, migrations);
    else await sleep(200);
  }
}
