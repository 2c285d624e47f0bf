import {
  BUILT_IN_TEMPLATES,
  events,
  isBuiltInTemplate,
  LANGUAGES,
  LIMITS,
  type EmailTemplate,
  type Language,
  type TemplateWording,
} from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { found, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { defaultWording } from './defaults';

export type Wordings = Partial<Record<Language | 'all', TemplateWording>>;

interface TemplateRecord extends CompanyRecord {
  key: string;
  wordings: Wordings;
}

export const templateCollection = companyCollection<TemplateRecord>('templates', {
  fields: { key: String, wordings: Nested },
  indexes: [[{ companyId: 1, key: 1 }, { unique: true }]],
});

/** A company's own template has no default to fall back on, so any of its wordings must do. */
export const wordingOf = (key: string, wordings: Wordings, language: Language): TemplateWording =>
  found(
    wordings[language] ??
      wordings.all ??
      (isBuiltInTemplate(key) ? defaultWording(key, language) : (wordings.en ?? Object.values(wordings)[0])),
    'TEMPLATE_NOT_FOUND',
  );

const present = (key: string, wordings: Wordings, language: Language): EmailTemplate => ({
  ...wordingOf(key, wordings, language),
  isBuiltIn: isBuiltInTemplate(key),
  isEdited: !isBuiltInTemplate(key) || language in wordings || 'all' in wordings,
  ownLanguages: LANGUAGES.filter((one) => one in wordings),
});

@Injectable()
export class Templates {
  constructor(
    @InjectModel(templateCollection.name) private readonly records: Model<TemplateRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** The company's own, which are none for an unedited template. */
  async wordingsOf(key: string): Promise<Wordings> {
    const record = await this.records.findOne({ key }).lean();
    return isBuiltInTemplate(key) ? (record?.wordings ?? {}) : found(record, 'TEMPLATE_NOT_FOUND').wordings;
  }

  async all(language: Language): Promise<Record<string, EmailTemplate>> {
    const own = await this.records.find().sort('key').lean();
    const wordings = new Map<string, Wordings>([
      ...BUILT_IN_TEMPLATES.map((key) => [key, {}] as const),
      ...own.map((record) => [record.key, record.wordings] as const),
    ]);
    return Object.fromEntries([...wordings].map(([key, each]) => [key, present(key, each, language)]));
  }

  async save(key: string, wording: TemplateWording, language: Language | undefined): Promise<EmailTemplate> {
    const wordings = await this.change(key, (before) =>
      language ? { ...before, [language]: wording } : { all: wording },
    );
    return present(key, wordings, language ?? 'en');
  }

  async remove(key: string, language: Language | undefined): Promise<void> {
    await this.wordingsOf(key);
    await this.change(key, (before) =>
      Object.fromEntries(Object.entries(before).filter(([one]) => language && one !== language)),
    );
  }

  private change(key: string, revise: (before: Wordings) => Wordings): Promise<Wordings> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn('templates');
      const before = await this.records.findOne({ key }).lean();
      const wordings = revise(before?.wordings ?? {});
      if (!before && !isBuiltInTemplate(key) && (await this.records.countDocuments()) >= LIMITS.templates)
        throw new Refusal('TOO_MANY_TEMPLATES');
      if (Object.keys(wordings).length === 0) await this.records.deleteOne({ key });
      else await this.records.updateOne({ key }, { wordings }, { upsert: true });
      await this.outbox.add(events.templateSaved, {}, 0);
      return wordings;
    });
  }
}
