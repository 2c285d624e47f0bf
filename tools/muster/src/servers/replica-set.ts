// Transactions need a replica set, so the local MongoDB runs as a set of one.
import type { mongo } from 'mongoose';
import { codeOf, UserError } from '../../bin/lib/terminal.js';

export const REPLICA_SET = 'rs0';
export const USER = 'muster';

const UNAUTHORIZED = 13;
const AUTHENTICATION_FAILED = 18;
const NOT_A_MEMBER = 93;
const NOT_YET_INITIALIZED = 94;

async function asAdmin<T>(url: string, work: (admin: mongo.Db) => Promise<T>): Promise<T> {
  const { MongoClient } = (await import('mongoose')).mongo;
  const client = new MongoClient(url, { directConnection: true, serverSelectionTimeoutMS: 2000 });
  try {
    return await work((await client.connect()).db('admin'));
  } finally {
    await client.close();
  }
}

/** Makes the set's one member this address, which the set remembers, and says whether it takes writes yet. */
async function becomePrimary(admin: mongo.Db, host: string): Promise<boolean> {
  const hello = await admin.command({ hello: 1 });
  if (hello.isWritablePrimary) return true;

  const configuration = { _id: REPLICA_SET, version: 1, members: [{ _id: 0, host }] };
  try {
    await admin.command({ replSetGetStatus: 1 });
  } catch (error) {
    if (codeOf(error) === NOT_YET_INITIALIZED) await admin.command({ replSetInitiate: configuration });
    else if (codeOf(error) === NOT_A_MEMBER)
      await admin.command({ replSetReconfig: configuration, force: true });
    else throw error;
  }
  return false;
}

/** Until it has a user, MongoDB lets a client on loopback set it up. */
async function setUp(admin: mongo.Db, host: string, password: string): Promise<void> {
  try {
    if (await becomePrimary(admin, host))
      await admin.command({ createUser: USER, pwd: password, roles: ['root'] });
  } catch (error) {
    if (codeOf(error) !== UNAUTHORIZED) throw error;
    throw new UserError(
      "MongoDB refuses the password in the data folder's secrets.json. Put back the file that belongs to this data.",
    );
  }
}

/** Takes the next step towards a writable set with our user, and says whether it is there. */
export async function prepareReplicaSet(host: string, password: string): Promise<boolean> {
  try {
    return await asAdmin(`mongodb://${USER}:${password}@${host}/admin`, (admin) =>
      becomePrimary(admin, host),
    );
  } catch (error) {
    if (codeOf(error) !== AUTHENTICATION_FAILED) throw error;
  }
  await asAdmin(`mongodb://${host}`, (admin) => setUp(admin, host, password));
  return false;
}
