import type { Applicant } from '@muster/contracts';
import { stringsLoaded, useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { chakra, RowsSkeleton, Tabs } from '@muster/web/ui';
import { Flag } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { DocumentsTab } from '../documents/documents-tab';
import { EvaluationTab } from '../evaluation/evaluation-tab';
import { MessagesTab } from '../messages/on-applicant';
import { useConversation } from '../messages/queries';
import { EducationTab, ExperienceTab } from '../resume/history-tabs';
import { ResumeTab } from '../resume/resume-tab';
import { ScorecardsTab, useScorecards } from '../scorecards/scorecards-tab';
import { useStrings } from '../strings';

const WorkflowsTab = lazy(async () => {
  const loaded = await import('../workflows/workflows-tab');
  await stringsLoaded();
  return { default: loaded.WorkflowsTab };
});

function Counted({ label, count }: { label: string; count: number }): ReactNode {
  const format = useFormat();
  return (
    <>
      {label}{' '}
      {count > 0 && (
        <chakra.span px="1.5" ms="-0.5" borderRadius="full" bg="bg.muted" color="fg.muted" fontSize="xs">
          {format.number(count)}
        </chakra.span>
      )}
    </>
  );
}

export function ApplicantTabs({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const { mine = [], others = [] } = useScorecards(applicant._id).data?.data ?? {};
  const submitted = [...mine, ...others].filter(({ submittedAt }) => submittedAt).length;
  const unread = useConversation(applicant._id, canHire)?.unread ?? 0;
  const further = applicant.furtherSubmissions.length;
  const resumeLabel = (
    <>
      {t('resume.tab')}
      {further > 0 && <Flag role="img" aria-label={t('application.flagged', { count: further })} />}
    </>
  );
  const tabs = [
    { id: 'evaluation', label: t('evaluation.tab'), Content: EvaluationTab },
    { id: 'resume', label: resumeLabel, Content: ResumeTab },
    { id: 'experience', label: t('experience.tab'), Content: ExperienceTab },
    { id: 'education', label: t('education.tab'), Content: EducationTab },
    {
      id: 'scorecards',
      label: <Counted label={t('scorecards.tab')} count={submitted} />,
      Content: ScorecardsTab,
    },
    { id: 'messages', label: <Counted label={t('detail.messages')} count={unread} />, Content: MessagesTab },
    {
      id: 'documents',
      label: <Counted label={t('documents.tab')} count={applicant.documents.length} />,
      Content: DocumentsTab,
    },
    { id: 'workflows', label: t('detail.workflows'), Content: WorkflowsTab },
  ];
  return (
    <Tabs
      label={t('detail.tabs')}
      tabs={tabs
        .filter(({ id }) => canHire || !['messages', 'documents', 'workflows'].includes(id))
        .map(({ Content, ...tab }) => ({
          ...tab,
          content: (
            <Suspense fallback={<RowsSkeleton />}>
              <Content applicant={applicant} />
            </Suspense>
          ),
        }))}
    />
  );
}
