import type { Feature } from '@muster/server/service';
import { auditorExportCollection } from './auditor-export';
import { DecisionRecordController } from './decision-record.controller';
import { ExportWriter } from './export-writer';
import { AuditorExportsController } from './exports.controller';
import { FairnessReportController } from './report.controller';
import {
  fairnessSettingsCollection,
  selfIdentificationCollection,
  SelfIdentifications,
} from './self-identifications';
import { FairnessSettingsController } from './settings.controller';
import { standingCollection, Standings, yearCollection } from './standings';
import { IdentityWithdrawals } from './withdrawals';

export const fairness: Feature = {
  collections: [
    fairnessSettingsCollection,
    selfIdentificationCollection,
    standingCollection,
    yearCollection,
    auditorExportCollection,
  ],
  controllers: [
    FairnessSettingsController,
    FairnessReportController,
    AuditorExportsController,
    DecisionRecordController,
  ],
  providers: [SelfIdentifications, Standings, IdentityWithdrawals, ExportWriter],
};
