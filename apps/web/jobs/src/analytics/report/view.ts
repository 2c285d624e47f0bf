import type { AnalyticsReport, ReportFilters } from '@muster/contracts';
import type { Table } from '../tables/table';

export type Facts = [label: string, value: string][];

/** A report as the page shows it. */
export interface View {
  title: string;
  filters: ReportFilters;
  report: AnalyticsReport;
  tables: Table[];
  /** Its period, zone and filters in words, for whoever reads it away from the page. */
  facts: Facts;
}
