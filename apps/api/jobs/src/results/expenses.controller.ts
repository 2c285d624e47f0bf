import {
  api,
  calls,
  events,
  type Expense,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Boards } from '../boards/boards';
import { jobCollection, type JobRecord } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { expenseCollection, Expenses, toCents, type ExpenseRecord } from './expenses';

const { listExpenses, addExpense, removeExpense } = api.boardResults;
const { spending } = calls.jobs;

const present = (record: ExpenseRecord, jobTitle?: string): Expense => ({
  ...record,
  jobTitle,
  amount: record.cents / 100,
  reportedBy: record.chargeId === undefined ? 'user' : 'provider',
});

@Controller()
export class ExpensesController {
  constructor(
    @InjectModel(expenseCollection.name) private readonly records: Model<ExpenseRecord>,
    @InjectModel(jobCollection.name) private readonly jobRecords: Model<JobRecord>,
    private readonly expenses: Expenses,
    private readonly boards: Boards,
    private readonly jobs: Jobs,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(listExpenses)
  async list({ query }: RequestOf<typeof listExpenses>): Promise<ReplyOf<typeof listExpenses>> {
    const { data, page } = await findPage(this.records, query, {
      filter: query.jobId ? { jobId: query.jobId } : {},
      order: { field: 'date', direction: -1 },
      present: (record) => record,
    });
    const jobs = await this.jobRecords
      .find({ _id: { $in: data.flatMap(({ jobId }) => jobId ?? []) } })
      .select('title')
      .lean();
    return {
      data: data.map((record) => present(record, jobs.find(({ _id }) => _id === record.jobId)?.title)),
      page,
    };
  }

  @Answers(spending)
  spending({ from, to, jobIds }: InputOf<typeof spending>): Promise<{ board: string; cents: number }[]> {
    return this.records.aggregate([
      { $match: { date: { $gte: from, $lte: to }, ...(jobIds && { jobId: { $in: jobIds } }) } },
      { $group: { _id: '$board', cents: { $sum: '$cents' } } },
      { $project: { _id: 0, board: '$_id', cents: 1 } },
    ]);
  }

  @Handles(addExpense)
  async add({
    body: { amount, date, ...fields },
  }: RequestOf<typeof addExpense>): Promise<ReplyOf<typeof addExpense>> {
    const job = fields.jobId ? await this.jobs.own(fields.jobId) : undefined;
    await this.boards.one(fields.board);
    const expense = { ...fields, cents: toCents(amount), date: date ?? (await this.expenses.today()) };
    return this.transactions.run(async () => {
      const record = await this.records.create(expense);
      await this.outbox.add(events.boardsChanged, {}, 1);
      return { data: present(record.toObject(), job?.title) };
    });
  }

  @Handles(removeExpense)
  remove({ params }: RequestOf<typeof removeExpense>): Promise<ReplyOf<typeof removeExpense>> {
    return this.transactions.run(async () => {
      const entered = { _id: params.expenseId, chargeId: { $exists: false } };
      found(await this.records.findOneAndDelete(entered), 'EXPENSE_NOT_FOUND');
      await this.outbox.add(events.boardsChanged, {}, 1);
      return { message: 'The expense is removed' };
    });
  }
}
