import { SERVICES } from '@muster/contracts';
import mongoose, { type mongo } from 'mongoose';
import { z } from 'zod';
import { isAtLeast } from '../programs/program';
import { mongodb } from '../servers/mongodb';
import { placeOf } from './connection-faults';
import { spaceVerdict } from './disk';
import { fault, troublesOr, type Verdict } from './finding';

const hello = z.object({ setName: z.string().optional(), msg: z.string().optional() });
const build = z.object({ version: z.string() });
const space = z.object({ fsUsedSize: z.number(), fsTotalSize: z.number() });

/** A write that changes nothing still needs the right to write. */
async function useEachDatabase(client: mongo.MongoClient): Promise<void> {
  for (const service of SERVICES)
    await client
      .db(`muster_${service}`)
      .collection<{ _id: string }>('turns')
      .deleteOne({ _id: 'muster doctor' });
}

async function spaceOf(client: mongo.MongoClient): Promise<Verdict | undefined> {
  // Hosted servers may keep it to themselves.
  const { data } = space.safeParse(
    await client
      .db('muster_auth')
      .stats()
      .catch(() => undefined),
  );
  if (!data?.fsTotalSize) return undefined;
  const verdict = spaceVerdict('its disk', data.fsTotalSize - data.fsUsedSize);
  return verdict.level === 'ok' ? undefined : { ...verdict, mayPass: true };
}

export async function checkMongodb(url: string): Promise<Verdict[]> {
  const client = new mongoose.mongo.MongoClient(url, { serverSelectionTimeoutMS: 10_000 });
  try {
    const admin = (await client.connect()).db('admin');
    const { setName, msg } = hello.parse(await admin.command({ hello: 1 }));
    const { version } = build.parse(await admin.command({ buildInfo: 1 }));
    await useEachDatabase(client);
    const { oldest } = mongodb.program;
    return troublesOr(
      `${version} at ${placeOf(url)}, ${setName ? `replica set ${setName}` : 'sharded'}`,
      !setName &&
        msg !== 'isdbgrid' &&
        fault(
          `${placeOf(url)} is not a replica set, so it has no transactions`,
          'Start mongod with --replSet rs0, and run rs.initiate() once. One member is enough.',
        ),
      !isAtLeast(version, oldest) && fault(`${version} is too old`, `Upgrade it to ${oldest} or later.`),
      await spaceOf(client),
    );
  } catch (error) {
    return [setFault(error)];
  } finally {
    await client.close();
  }
}

/** The driver only times out when it finds servers but no primary of the set that was asked for. */
function setFault(error: unknown): Verdict {
  if (!(error instanceof mongoose.mongo.MongoServerSelectionError)) throw error;
  if ([...(error.reason?.servers.values() ?? [])].some((server) => server.error)) throw error;
  return {
    ...fault(
      'No primary of a replica set is to be found there',
      "Check that mongod runs with --replSet, that rs.initiate() was run, that replicaSet in MONGODB_URL is the set's name, and that no firewall is between.",
    ),
    mayPass: true,
  };
}
