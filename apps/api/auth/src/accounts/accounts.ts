import type { api, RequestOf } from '@muster/contracts';
import { acrossCompanies, isDuplicateKey } from '@muster/server/database';
import { found, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { NO_COMPANY, userCollection, type UserRecord } from './user';

type NewAccount = Omit<RequestOf<typeof api.accounts.register>['body'], 'password'> &
  Pick<UserRecord, 'passwordHash'>;

const DEFAULT_TITLE = 'Recruiter';

function refuseTakenEmail(error: unknown): never {
  throw isDuplicateKey(error) ? new Refusal('EMAIL_TAKEN') : error;
}

/** Users as the holders of accounts, which exist before, after and apart from any company. */
@Injectable()
export class Accounts {
  constructor(@InjectModel(userCollection.name) private readonly users: Model<UserRecord>) {}

  async create({ title, preferences, ...identity }: NewAccount): Promise<UserRecord> {
    const account = {
      ...identity,
      ...NO_COMPANY,
      title: title || DEFAULT_TITLE,
      preferences: { preferences },
      createdAt: new Date(),
    };
    return (await acrossCompanies(() => this.users.create(account)).catch(refuseTakenEmail)).toObject();
  }

  find(filter: Partial<Pick<UserRecord, '_id' | 'email'>>): Promise<UserRecord | null> {
    return acrossCompanies(() => this.users.findOne(filter).lean());
  }

  async get(userId: string): Promise<UserRecord> {
    return found(await this.find({ _id: userId }), 'UNAUTHENTICATED');
  }

  /** Null when no account matches any longer. */
  updateIf(
    filter: QueryFilter<UserRecord> & { _id: string },
    changes: Partial<UserRecord>,
  ): Promise<UserRecord | null> {
    return acrossCompanies(() =>
      this.users.findOneAndUpdate(filter, { $set: changes }, { returnDocument: 'after' }).lean(),
    ).catch(refuseTakenEmail);
  }

  async update(userId: string, changes: Partial<UserRecord>): Promise<UserRecord> {
    return found(await this.updateIf({ _id: userId }, changes), 'UNAUTHENTICATED');
  }
}
