import { fullName, type AuditAction, type AuditEntry, type Caller, type Device } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { asCompany, currentContext } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import type { UserRecord } from '../accounts/user';

/** Who does something, and from where. */
export interface Act {
  caller: Caller;
  device: Device;
}

export interface AuditRecord extends CompanyRecord, Omit<AuditEntry, 'at'> {
  at: Date;
}

export const auditCollection = companyCollection<AuditRecord>('audit_log', {
  fields: {
    at: Date,
    action: String,
    actor: Nested,
    apiKey: String,
    subject: String,
    changes: Nested,
    address: String,
  },
  indexes: [
    [{ companyId: 1, at: -1, _id: -1 }],
    [{ companyId: 1, action: 1, at: -1, _id: -1 }],
    [{ companyId: 1, 'actor.userId': 1, at: -1, _id: -1 }],
  ],
});

@Injectable()
export class Audit {
  constructor(
    @InjectModel(auditCollection.name) private readonly entries: Model<AuditRecord>,
    private readonly accounts: Accounts,
  ) {}

  /** Call it in the transaction of the act. The log is the company's, so someone without one leaves no entry. */
  async record(
    action: AuditAction,
    by: UserRecord | Caller,
    { address }: Pick<Device, 'address'>,
    { subject, changes = [] }: Partial<Pick<AuditEntry, 'subject' | 'changes'>> = {},
  ): Promise<void> {
    const { companyId } = by;
    if (!companyId) return;
    const user = 'userId' in by ? await this.accounts.get(by.userId) : by;
    const actor = { userId: user._id, name: fullName(user) };
    const { apiKey } = currentContext();
    await asCompany(companyId, () =>
      this.entries.create({ at: new Date(), action, actor, apiKey, subject, changes, address }),
    );
  }
}
