import type { Feature } from '@muster/server/service';
import { expenseCollection, Expenses } from './expenses';
import { ExpensesController } from './expenses.controller';
import { hireCollection, Hires } from './hires';
import { Results } from './results';
import { ResultsController } from './results.controller';

export const results: Feature = {
  collections: [expenseCollection, hireCollection],
  controllers: [ResultsController, ExpensesController],
  providers: [Results, Expenses, Hires],
};
