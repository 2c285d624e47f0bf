import type { UnderstoodApplicant } from '@muster/contracts';
import { IMPORT_SOURCE_TYPE, sourceName, standardStage } from '@muster/contracts/plain';
import type { Unworded } from '@muster/wording';
import type { ImportedApplicant } from './understand';
import { isNameOfStatus } from './values/stages';

/** In the shape in which the API gives an applicant, as far as a row can fill it. */
export function asApplicant(
  { personalInfo, stage, status, formerStage, rejectionReason, ...row }: ImportedApplicant,
  resume?: UnderstoodApplicant['resume'],
): Unworded<UnderstoodApplicant> {
  return {
    personalInfo: { ...personalInfo, phoneNumber: personalInfo.phone },
    position: { title: row.job, department: row.department },
    status: {
      current: status,
      stage: { name: !stage || isNameOfStatus(stage, status) ? standardStage(status).name : stage },
      since: (row.movedAt ?? row.appliedAt)?.toISOString(),
      formerStage: formerStage || undefined,
      reason: rejectionReason || undefined,
    },
    tags: row.tags,
    source: { type: IMPORT_SOURCE_TYPE, platform: sourceName(row.source || IMPORT_SOURCE_TYPE) },
    notes: row.notes.map((text) => ({ text })),
    details: row.details,
    coverLetter: row.coverLetter,
    resume,
    createdAt: row.appliedAt?.toISOString(),
    warnings: row.warnings,
  };
}
