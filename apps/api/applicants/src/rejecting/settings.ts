import type { RejectionSettings } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** Its id is the company's. */
export interface SettingsRecord extends CompanyRecord, Partial<RejectionSettings> {}

export const rejectionSettingsCollection = companyCollection<SettingsRecord>('rejection_settings', {
  fields: { reasons: Nested, undoSeconds: Number, confirmAutomatic: Boolean },
  indexes: [[{ companyId: 1 }]],
});
