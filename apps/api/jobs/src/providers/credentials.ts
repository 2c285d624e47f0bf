import { events, OPERATOR_SETTINGS, type CredentialKind } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, seal, settings, unseal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

export interface Pair {
  id: string;
  secret: string;
}

interface CredentialRecord extends CompanyRecord {
  id: string;
  sealedSecret: string;
}

export const credentialCollection = companyCollection<CredentialRecord>('provider_credentials', {
  fields: { id: String, sealedSecret: String },
  indexes: [[{ companyId: 1 }]],
  archive: false,
});

function operators(kind: CredentialKind): Pair | undefined {
  const [id, secret] = OPERATOR_SETTINGS[kind].map((name) => settings()[name]);
  return id && secret ? { id, secret } : undefined;
}

const recordIdOf = (kind: CredentialKind): string => `${currentCompanyId()}:${kind}`;

/** A company's own credentials for a provider, or else the operator's. */
@Injectable()
export class Credentials {
  constructor(
    @InjectModel(credentialCollection.name) private readonly records: Model<CredentialRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async of(kind: CredentialKind): Promise<Pair | undefined> {
    const own = await this.records.findById(recordIdOf(kind)).lean();
    return own ? { id: own.id, secret: unseal(own.sealedSecret, own._id) } : operators(kind);
  }

  /** It opens no secret, so it works even after the encryption key is lost. */
  async describe(kind: CredentialKind): Promise<{ origin: 'company' | 'operator' | 'none'; id?: string }> {
    const own = await this.records.findById(recordIdOf(kind)).lean();
    if (own) return { origin: 'company', id: own.id };
    const id = operators(kind)?.id;
    return { origin: id ? 'operator' : 'none', id };
  }

  save(kind: CredentialKind, pair: Pair | undefined): Promise<void> {
    const _id = recordIdOf(kind);
    return this.transactions.run(async () => {
      if (pair)
        await this.records.updateOne(
          { _id },
          { id: pair.id, sealedSecret: seal(pair.secret, _id) },
          { upsert: true },
        );
      else await this.records.deleteOne({ _id });
      await this.outbox.add(events.credentialsSaved, { kind }, 1);
    });
  }
}
