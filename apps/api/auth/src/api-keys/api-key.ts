import type { ApiKey } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

export interface ApiKeyRecord extends CompanyRecord, Pick<ApiKey, 'name' | 'role' | 'ending' | 'createdBy'> {
  digest: string;
  createdAt: Date;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
}

export const apiKeyCollection = companyCollection<ApiKeyRecord>('api_keys', {
  fields: {
    name: String,
    role: String,
    ending: String,
    createdBy: Nested,
    digest: String,
    createdAt: Date,
    expiresAt: Date,
    lastUsedAt: { type: Date, default: null },
  },
  indexes: [[{ digest: 1 }, { unique: true }], [{ companyId: 1, createdAt: -1, _id: -1 }]],
  archive: false,
});

export const presentApiKey = ({
  digest,
  createdAt,
  expiresAt,
  lastUsedAt,
  ...key
}: ApiKeyRecord): ApiKey => ({
  ...key,
  createdAt: createdAt.toISOString(),
  expiresAt: expiresAt?.toISOString() ?? null,
  lastUsedAt: lastUsedAt?.toISOString() ?? null,
});
