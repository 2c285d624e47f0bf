import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId, groupBy, inWholeCompany } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import mongoose, { type Model, type mongo } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { SLOT_INDEX } from '../applicant/indexes';
import { bandOf, slotsMeeting, type Band } from './segment';
import type { Demand } from './signature';

/** Its id is the company's. */
export interface SieveRecord extends CompanyRecord {
  /** The slots before it are in the bands. None is ever used twice. */
  nextSlot: number;
  /** How many applicants each segment was given. It has fewer once some were changed or erased. */
  sizes: number[];
  isUpkeepOwed: boolean;
  hasErased: boolean;
}

export interface BandRecord extends CompanyRecord, Omit<Band, 'rows'> {
  rows: Record<string, mongo.Binary>;
}

export const sieveCollection = companyCollection<SieveRecord>('search_sieves', {
  fields: { nextSlot: Number, sizes: Nested, isUpkeepOwed: Boolean, hasErased: Boolean },
  indexes: [[{ companyId: 1 }]],
  archive: false,
});

const BAND_INDEX = { companyId: 1, band: 1, segment: 1 } as const;

export const bandCollection = companyCollection<BandRecord>('search_bands', {
  fields: { segment: Number, band: Number, rows: Nested },
  indexes: [[BAND_INDEX], [{ companyId: 1, segment: 1 }]],
  archive: false,
});

const mapRows = <From, To>(rows: Record<string, From>, convert: (bytes: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(rows).map(([row, bytes]) => [row, convert(bytes)]));

export const bandFrom = ({ segment, band, rows }: BandRecord): Band => ({
  segment,
  band,
  rows: mapRows(rows, (bytes) => bytes.value()),
});

export const bandWrites = (
  companyId: string,
  bands: Band[],
): { replaceOne: { filter: { _id: string }; replacement: Omit<BandRecord, '_id'>; upsert: true } }[] =>
  bands.map((band) => ({
    replaceOne: {
      filter: { _id: `${companyId}:${band.segment}:${band.band}` },
      replacement: {
        companyId,
        ...band,
        rows: mapRows(band.rows, (bytes) => new mongoose.mongo.Binary(bytes)),
      },
      upsert: true,
    },
  }));

export const NO_SLOT = { searchSlot: null };

interface Sifted {
  /** Holds every match, and few others. */
  range: object;
  size: number;
}

/** Beyond these, a search has words enough to be narrowed by some of them. */
const MAX_ROWS_READ = 90;

/** Finds where several words meet without reading a record, which MongoDB's indexes cannot. */
@Injectable()
export class Sieve {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(sieveCollection.name) private readonly sieves: Model<SieveRecord>,
    @InjectModel(bandCollection.name) private readonly bands: Model<BandRecord>,
  ) {}

  /** Nothing if it cannot tell, and `many` if each demand is met by about `limit` or more. */
  async sift(all: Demand[], limit: number): Promise<Sifted | 'many' | undefined> {
    let rowCount = 0;
    const demands = all.filter((demand) => (rowCount += demand.flat().length) <= MAX_ROWS_READ);
    if (demands.length < 2) return undefined;
    // Read first: whoever gets a slot from now on is beyond it, and so let through.
    const nextSlot = (await this.sieves.findById(currentCompanyId(), 'nextSlot').lean())?.nextSlot;
    if (!nextSlot) return undefined;

    const [bands, withoutSlot] = await Promise.all([
      this.bandsWith([...new Set(demands.flat(2))]),
      inWholeCompany(() => this.applicants.countDocuments(NO_SLOT, { hint: SLOT_INDEX, limit })),
    ]);
    if (withoutSlot === limit) return undefined;
    const slots: number[] = [];
    for (const [segment, itsBands] of groupBy(bands, (band) => band.segment)) {
      const rows = Object.fromEntries(itsBands.flatMap((band) => Object.entries(band.rows)));
      if (slots.push(...slotsMeeting(demands, segment, rows)) >= limit) return 'many';
    }
    return {
      range: { $or: [{ searchSlot: { $in: [null, ...slots] } }, { searchSlot: { $gte: nextSlot } }] },
      size: slots.length + withoutSlot,
    };
  }

  private async bandsWith(rows: number[]): Promise<Band[]> {
    const records = await this.bands
      .find({ band: { $in: [...new Set(rows.map(bandOf))] } }, null, { hint: BAND_INDEX, batchSize: 10_000 })
      .select(['-_id', 'segment', 'band', ...rows.map((row) => `rows.${row}`)])
      .lean<BandRecord[]>();
    return records.map(bandFrom);
  }
}
