import { createHmac, randomBytes } from 'node:crypto';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { identitiesOf, type Identifiable } from './identities';

interface ErasedRecord extends CompanyRecord {
  hash: string;
  at: Date;
}

export const erasedPeopleCollection = companyCollection<ErasedRecord>('erased_people', {
  fields: { hash: String, at: Date },
  indexes: [[{ companyId: 1, hash: 1 }, { unique: true }]],
});

/** Its id is the company's. No secret of the instance goes into a hash, so that it still matches in another Muster. */
interface SaltRecord extends CompanyRecord {
  salt: string;
}

export const saltCollection = companyCollection<SaltRecord>('erasure_salts', {
  fields: { salt: String },
  indexes: [[{ companyId: 1 }]],
});

const hashesOf = (person: Identifiable, salt: string): string[] =>
  [...identitiesOf(person), ...(person.importKey ? [`row:${person.importKey}`] : [])].map((identity) =>
    createHmac('sha256', salt).update(identity).digest('hex'),
  );

/** Recognises someone who was erased, without being able to say who was. */
@Injectable()
export class ErasedPeople {
  constructor(
    @InjectModel(erasedPeopleCollection.name) private readonly records: Model<ErasedRecord>,
    @InjectModel(saltCollection.name) private readonly salts: Model<SaltRecord>,
  ) {}

  /** For each, whether they were erased, at that time or later if one is given. */
  async among(people: Identifiable[], since = new Date(0)): Promise<boolean[]> {
    const salt = (await this.salts.findOne().lean())?.salt;
    if (!salt) return people.map(() => false);
    const hashes = people.map((person) => hashesOf(person, salt));
    const erased = new Set(
      await this.records.distinct('hash', { hash: { $in: hashes.flat() }, at: { $gte: since } }),
    );
    return hashes.map((own) => own.some((hash) => erased.has(hash)));
  }

  /** Call it in a transaction. */
  async add(people: Identifiable[]): Promise<void> {
    const { salt } =
      (await this.salts.findOne().lean()) ??
      (await this.salts.create({ _id: currentCompanyId(), salt: randomBytes(32).toString('hex') }));
    const hashes = [...new Set(people.flatMap((person) => hashesOf(person, salt)))];
    await this.records.deleteMany({ hash: { $in: hashes } });
    await this.records.insertMany(hashes.map((hash) => ({ hash, at: new Date() })));
  }
}
