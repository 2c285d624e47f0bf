import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { auditCollection, type AuditRecord } from './audit';

const { listAuditLog } = api.team;

const COUNT_LIMIT = 1000;

@Controller()
export class AuditController {
  constructor(@InjectModel(auditCollection.name) private readonly entries: Model<AuditRecord>) {}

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
