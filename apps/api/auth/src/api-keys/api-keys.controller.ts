import { randomBytes } from 'node:crypto';
import {
  api,
  API_KEY_PREFIX,
  calls,
  events,
  fullName,
  LIMITS,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { acrossCompanies, findPage, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { digestOf, Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { TEAM_TURN } from '../team/invitation';
import { apiKeyCollection, presentApiKey, type ApiKeyRecord } from './api-key';
import { ApiKeys } from './api-keys';

const { list, create, revoke } = api.apiKeys;
const { resolveApiKey } = calls.auth;

@Controller()
export class ApiKeysController {
  constructor(
    @InjectModel(apiKeyCollection.name) private readonly records: Model<ApiKeyRecord>,
    private readonly keys: ApiKeys,
    private readonly accounts: Accounts,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return findPage(this.records, query, {
      filter: {},
      order: { field: 'createdAt', direction: -1 },
      present: presentApiKey,
    });
  }

  @Handles(create)
  async create({ body, caller, device }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    const { name, role } = body;
    const expiresAt = body.expiresAt ? new Date(body.expiresAt) : null;
    if (expiresAt && (expiresAt <= new Date() || expiresAt.getUTCFullYear() >= 3000))
      throw refusalAt('expiresAt', 'The expiry must be in the future, and before the year 3000');
    const key = API_KEY_PREFIX + randomBytes(32).toString('hex');

    return this.transactions.run(async () => {
      // Or a key made just as its maker is demoted would outlive the others.
      await this.transactions.takeTurn(TEAM_TURN);
      const maker = await this.accounts.get(caller.userId);
      if (maker.companyId !== caller.companyId || maker.role !== 'admin') throw new Refusal('FORBIDDEN');
      if ((await this.records.countDocuments()) >= LIMITS.apiKeys) throw new Refusal('TOO_MANY_API_KEYS');

      const record = await this.records.create({
        name,
        role,
        expiresAt,
        digest: digestOf(key),
        ending: key.slice(-4),
        createdBy: { userId: maker._id, name: fullName(maker) },
        createdAt: new Date(),
      });
      await this.audit.record('api-key.created', maker, device, {
        subject: name,
        changes: [{ field: 'role', from: null, to: role }],
      });
      await this.notices.send('api-key-created', maker);
      await this.outbox.add(events.teamChanged, {}, 1);
      return { data: { ...presentApiKey(record.toObject()), key } };
    });
  }

  @Handles(revoke)
  revoke(request: RequestOf<typeof revoke>): Promise<ReplyOf<typeof revoke>> {
    return this.transactions.run(async () => {
      if (!(await this.keys.revoke({ _id: request.params.apiKeyId }, request)))
        throw new Refusal('API_KEY_NOT_FOUND');
      await this.outbox.add(events.teamChanged, {}, 1);
      return { message: 'The key is revoked' };
    });
  }

  @Answers(resolveApiKey)
  async resolve({ digest }: InputOf<typeof resolveApiKey>): Promise<ReplyOf<typeof resolveApiKey>> {
    const key = await acrossCompanies(() => this.records.findOne({ digest }).lean());
    if (!key) return null;
    const { _id, companyId, role, name, createdBy, expiresAt } = key;
    const lastUsedAt = new Date();
    if (!expiresAt || expiresAt > lastUsedAt)
      await acrossCompanies(() => this.records.updateOne({ _id }, { lastUsedAt }));
    return {
      userId: createdBy.userId,
      sessionId: _id,
      companyId,
      role,
      apiKey: { name, expiresAt: expiresAt?.toISOString() ?? null },
    };
  }
}
