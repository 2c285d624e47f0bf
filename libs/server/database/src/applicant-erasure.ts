import type { ErasureOrder } from '@muster/contracts';
import { currentCompanyId, MarkedMethods, MethodMarks } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { InjectConnection, InjectModel } from '@nestjs/mongoose';
import type { Connection, Model } from 'mongoose';
import { ownershipByCollection, unscopedCollection } from './collection';
import { eraseBatch, removeFile } from './erase-batch';

/** Its id is the applicant's. It stays, so that a late event or task cannot bring anything back. */
interface Tombstone {
  _id: string;
  /** The company. */
  owner: string;
}

export const erasedApplicantCollection = unscopedCollection<Tombstone>('erased_applicants', {
  fields: { owner: String },
  indexes: [[{ owner: 1 }]],
  ownership: { companyField: 'owner', archive: false },
});

const erasers = new MethodMarks<null>();

/**
 * For what a collection's `applicantField` cannot say. The method runs before those records go, as their company and
 * outside a transaction, and more than once.
 */
export function Erases(): <M extends (order: ErasureOrder) => Promise<void>>(
  prototype: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void {
  return (prototype, key) => erasers.add(prototype, key, null);
}

function applicantsIn(data: unknown): string[] {
  const { applicantId } = (data ?? {}) as { applicantId?: unknown };
  return typeof applicantId === 'string' ? [applicantId] : [];
}

/** Erases applicants from every collection of this service that names them, and their files from S3. */
@Injectable()
export class ApplicantErasure {
  constructor(
    @InjectModel(erasedApplicantCollection.name) private readonly tombstones: Model<Tombstone>,
    @InjectConnection() private readonly connection: Connection,
    private readonly methods: MarkedMethods,
    private readonly modules: ModuleRef,
  ) {}

  async bury(applicantIds: string[]): Promise<void> {
    const owner = currentCompanyId();
    await this.tombstones.bulkWrite(
      applicantIds.map((_id) => ({ updateOne: { filter: { _id }, update: { owner }, upsert: true } })),
    );
  }

  /** Whether an event's data or a task's payload is about someone who was erased. */
  async concerns(data: unknown): Promise<boolean> {
    return (await this.among([data]))(data);
  }

  /** The same for several, in one query. */
  async among(all: unknown[]): Promise<(data: unknown) => boolean> {
    const ids = all.flatMap(applicantsIn);
    const erased = ids.length > 0 ? await this.tombstones.distinct('_id', { _id: { $in: ids } }) : [];
    return (data) => applicantsIn(data).some((id) => erased.includes(id));
  }

  async areAllErased(applicantIds: string[]): Promise<boolean> {
    return (
      (await this.tombstones.countDocuments({ _id: { $in: applicantIds } })) === new Set(applicantIds).size
    );
  }

  async sweep(order: ErasureOrder): Promise<void> {
    for (const { call } of this.methods.find<null, ErasureOrder>(erasers)) await call(order);
    const eraseFile = async (key: string): Promise<void> => {
      if (!(await this.isOfOthers(key, order.applicantIds))) await removeFile(this.modules, key);
    };
    for (const [name, { companyField, applicantField, fileField }] of ownershipByCollection) {
      if (!applicantField) continue;
      const filter = { [companyField]: currentCompanyId(), [applicantField]: { $in: order.applicantIds } };
      const records = this.connection.collection(name);
      if (fileField) while (await eraseBatch(records, { filter, fileField }, eraseFile));
      else await records.deleteMany(filter);
    }
  }

  private async isOfOthers(key: string, applicantIds: string[]): Promise<boolean> {
    for (const [name, { applicantField, fileField }] of ownershipByCollection) {
      if (!applicantField || !fileField) continue;
      const filter = { [fileField]: key, [applicantField]: { $nin: applicantIds } };
      if (await this.connection.collection(name).findOne(filter, { projection: { _id: 1 } })) return true;
    }
    return false;
  }
}
