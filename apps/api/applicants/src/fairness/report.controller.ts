import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { reportOf } from './report';
import { yearCollection, type YearRecord } from './standings';
import { EMPTY_TALLY } from './tally';

const { getFairnessReport } = api.fairness;

@Controller()
export class FairnessReportController {
  constructor(@InjectModel(yearCollection.name) private readonly years: Model<YearRecord>) {}

  /** Years share no applicant and have no total. With any filter that overlaps, two reports could be subtracted. */
  @Handles(getFairnessReport)
  async get({ query }: RequestOf<typeof getFairnessReport>): Promise<ReplyOf<typeof getFairnessReport>> {
    const records = await this.years.find().sort({ year: -1 }).lean();
    const years = records
      .filter(({ places, waiting }) => waiting > 0 || Object.keys(places).length > 0)
      .map(({ year }) => year);
    const year = query.year ?? years[0] ?? new Date().getUTCFullYear();
    const record = records.find((other) => other.year === year);
    return { data: { year, years, waiting: record?.waiting ?? 0, ...reportOf(record ?? EMPTY_TALLY) } };
  }
}
