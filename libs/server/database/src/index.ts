export * from './collection';
export { DatabaseModule } from './database.module';
export type { Migration } from './migrations';
export { findPage, type Order } from './paging';
export { acrossCompanies } from './tenancy';
export { Transactions } from './transactions';
