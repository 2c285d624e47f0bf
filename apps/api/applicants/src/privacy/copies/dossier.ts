import type {
  AiEvaluation,
  EvaluationBasis,
  HeldMeetings,
  HeldMessage,
  HeldReport,
  JobOffer,
  SelfIdentification,
  StoredFile,
} from '@muster/contracts';
import type { ApplicantRecord, Submission } from '../../applicant/applicant';
import type { NoteRecord } from '../../notes/note';
import type { ScorecardRecord } from '../../scorecards/scorecard';
import type { ActivityRecord } from '../../timeline/activity';
import type { RunRecord } from '../../workflows/run';
import type { RequestRecord } from '../request';

export interface HeldApplication
  extends
    Pick<ApplicantRecord, 'jobTitle' | 'source' | 'tags' | 'status' | 'stage' | 'history' | 'rulings'>,
    HeldMeetings {
  /** The present one first. */
  submissions: Submission[];
  reading?: Pick<
    NonNullable<ApplicantRecord['resume']>,
    'text' | 'personalInfo' | 'parsedData' | 'hiddenText'
  >;
  selfIdentification?: SelfIdentification;
  /** The latest first. */
  evaluations: (AiEvaluation & { basis: EvaluationBasis })[];
  notes: Pick<NoteRecord, 'text' | 'by' | 'at'>[];
  scorecards: Pick<
    ScorecardRecord,
    'stage' | 'by' | 'ratings' | 'answers' | 'recommendation' | 'comment' | 'savedAt'
  >[];
  jobOffer?: JobOffer;
  documents: StoredFile[];
  messages: HeldMessage[];
  boards: HeldReport[];
  activity: Pick<ActivityRecord, 'kind' | 'subject' | 'by' | 'at'>[];
  workflowRuns: Pick<RunRecord, 'workflowName' | 'trigger' | 'verdict' | 'checks' | 'steps' | 'createdAt'>[];
}

/** All that the company holds of one person, in every service. */
export interface Dossier {
  company: string;
  madeAt: string;
  /** It is an admin's, and so lacks what an admin may not see. */
  isPartial: boolean;
  erasesAt: string | null;
  applications: HeldApplication[];
  /** Mail from their addresses that belongs to no application. */
  otherMail: HeldMessage[];
  requests: Pick<RequestRecord, 'kind' | 'state' | 'receivedAt' | 'reason'>[];
}

export const filesOf = ({ applications, otherMail }: Dossier): StoredFile[] => [
  ...applications.flatMap(({ submissions, documents, messages }) => [
    ...submissions.flatMap(({ file }) => file ?? []),
    ...documents,
    ...messages.flatMap(({ files }) => files),
  ]),
  ...otherMail.flatMap(({ files }) => files),
];
