import { events, type Expense } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { inWholeCompany } from '@muster/server/runtime';
import { todayIn } from '@muster/time/days';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';

export interface ExpenseRecord extends CompanyRecord, Pick<Expense, 'board' | 'jobId' | 'date' | 'note'> {
  cents: number;
  /** The provider's id for what it charged. Absent from what a member entered. */
  chargeId?: string;
}

export const expenseCollection = companyCollection<ExpenseRecord>('board_expenses', {
  fields: { board: String, jobId: String, date: String, note: String, cents: Number, chargeId: String },
  assignment: { job: 'jobId' },
  indexes: [
    [{ companyId: 1, date: -1, _id: -1 }],
    [
      { companyId: 1, board: 1, jobId: 1, chargeId: 1 },
      { unique: true, partialFilterExpression: { chargeId: { $exists: true } } },
    ],
  ],
});

export const toCents = (dollars: number): number => Math.round(dollars * 100);

@Injectable()
export class Expenses {
  constructor(
    @InjectModel(expenseCollection.name) private readonly records: Model<ExpenseRecord>,
    private readonly employers: Employers,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  /** In the company's zone. */
  async today(): Promise<string> {
    return todayIn((await this.employers.current()).timeZone);
  }

  /** A provider's charge in dollars. Reported again, it replaces itself, and keeps the day on which it was first seen. */
  async report(
    charge: { board: string; jobId: string; chargeId: string },
    amount: number,
    note: string,
  ): Promise<void> {
    const date = await this.today();
    await this.transactions.run(async () => {
      const changes = { $set: { cents: toCents(amount), note }, $setOnInsert: { date } };
      await inWholeCompany(() => this.records.updateOne(charge, changes, { upsert: true }));
      await this.outbox.add(events.boardsChanged, {}, 1);
    });
  }
}
