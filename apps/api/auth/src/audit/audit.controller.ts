import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { Audit, auditCollection, type AuditRecord } from './audit';

const { listAuditLog } = api.team;
const { noteReport } = api.exporting;
const { recordAct } = calls.auth;

const COUNT_LIMIT = 1000;

@Controller()
export class AuditController {
  constructor(
    @InjectModel(auditCollection.name) private readonly entries: Model<AuditRecord>,
    private readonly audit: Audit,
    private readonly accounts: Accounts,
  ) {}

  @Answers(recordAct)
  async record({
    action,
    userId,
    address,
    subject,
  }: InputOf<typeof recordAct>): Promise<ReplyOf<typeof recordAct>> {
    await this.audit.record(action, await this.accounts.get(userId), { address }, { subject });
    return {};
  }

  @Handles(noteReport)
  async noteReport({ caller, device }: RequestOf<typeof noteReport>): Promise<ReplyOf<typeof noteReport>> {
    await this.audit.record('export.report', caller, device);
    return { message: 'The export is in the audit log' };
  }

  @Handles(listAuditLog)
  list({ query }: RequestOf<typeof listAuditLog>): Promise<ReplyOf<typeof listAuditLog>> {
    const { action, actorId, from, to } = query;
    const at = { ...(from && { $gte: new Date(from) }), ...(to && { $lt: new Date(to) }) };
    return findPage(this.entries, query, {
      filter: {
        ...(action && { action }),
        ...(actorId && { 'actor.userId': actorId }),
        ...((from || to) && { at }),
      },
      order: { field: 'at', direction: -1 },
      present: (entry) => ({ ...entry, at: entry.at.toISOString() }),
      countLimit: COUNT_LIMIT,
    });
  }
}
