import {
  isDeliveredSource,
  type AiEvaluation,
  type Applicant,
  type ApplicantRow,
  type CorrectableField,
  type ParseStatus,
  type PersonalInfo,
  type StoredFile,
} from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import { word as wordEvaluation } from '@muster/matching/messages';
import { word as wordReading } from '@muster/resume/messages';
import { readersLanguage } from '@muster/server/runtime';
import type { DownloadLinks } from '@muster/server/storage';
import type { ApplicantRecord, Submission } from './applicant';

/** What `presentRow` reads, so that lists need not load resumes. */
export const ROW_FIELDS =
  'companyId candidateId mergedInto personalInfo jobId jobTitle department status stage stageSince awaitingConfirmation hold version tags language humanReview source parseStatus evaluation.overallScore score sortName createdAt';

const presentPerson = (person: PersonalInfo): ApplicantRow['personalInfo'] => ({
  ...person,
  phoneNumber: person.phone,
});

export const presentParseStatus = (status: ApplicantRecord['parseStatus']): ParseStatus =>
  wordReading<ParseStatus>(status, readersLanguage());

export const presentEvaluation = (evaluation: Assessment): AiEvaluation =>
  wordEvaluation<AiEvaluation>(evaluation, readersLanguage());

export function presentRow(record: ApplicantRecord): ApplicantRow {
  return {
    _id: record._id,
    candidateId: record.mergedInto ?? record.candidateId,
    company: record.companyId,
    personalInfo: presentPerson(record.personalInfo),
    position: {
      jobId: record.jobId,
      id: record.jobId,
      title: record.jobTitle,
      department: record.department,
    },
    status: {
      current: record.status,
      stage: record.stage,
      awaitingConfirmation: record.awaitingConfirmation,
      since: record.stageSince.toISOString(),
      undoUntil: record.hold?.until.toISOString(),
    },
    tags: record.tags,
    language: record.language,
    humanReview: record.humanReview,
    source: record.source,
    jobTargetIntegration: isDeliveredSource(record.source)
      ? { sourceAttribution: { source: record.source.platform }, easyApply: { isEasyApply: true } }
      : undefined,
    resume: { parseStatus: presentParseStatus(record.parseStatus) },
    aiEvaluation: record.evaluation && {
      overallScore: wordEvaluation<AiEvaluation['overallScore']>(
        record.evaluation.overallScore,
        readersLanguage(),
      ),
    },
    createdAt: record.createdAt.toISOString(),
    version: record.version,
  };
}

export function presentApplicant(
  record: ApplicantRecord,
  further: Submission[],
  links: DownloadLinks,
): Omit<Applicant, 'pipeline' | 'documents'> {
  const row = presentRow(record);
  const {
    resume,
    rulings: { corrections = {} },
  } = record;
  const presentFile = (file?: StoredFile): Applicant['furtherSubmissions'][number]['resume'] =>
    file && {
      url: links.to(file),
      fileName: file.name,
      contentType: file.contentType,
      size: file.size,
    };

  return {
    ...row,
    status: { ...row.status, history: record.history },
    resume: {
      ...row.resume,
      ...presentFile(record.file),
      text: resume?.text,
      // The contract keeps of each only its own fields.
      personalInfo: resume || record.namedByResume ? { ...resume?.personalInfo, ...corrections } : undefined,
      parsedData: resume && { ...resume.parsedData, ...corrections },
      corrected: Object.keys(corrections) as CorrectableField[],
      hiddenText: resume?.hiddenText ?? [],
      warnings: wordReading<string[]>(resume?.warnings ?? [], readersLanguage()),
    },
    aiEvaluation: record.evaluation && presentEvaluation(record.evaluation),
    evaluationBasis: record.evaluationBasis,
    coverLetter: record.coverLetter,
    screeningAnswers: record.screeningAnswers,
    consent: { ...record.consent, at: record.consent.at.toISOString() },
    furtherSubmissions: further.map((submission) => ({
      submittedAt: submission.submittedAt.toISOString(),
      personalInfo: presentPerson(submission.personalInfo),
      resume: presentFile(submission.file),
      coverLetter: submission.coverLetter,
      screeningAnswers: submission.screeningAnswers,
    })),
  };
}
