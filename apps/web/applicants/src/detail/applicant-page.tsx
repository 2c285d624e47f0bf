import type { Applicant } from '@muster/contracts';
import { apiQuery, onApiOrigin, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import {
  ApplicantStatusBadge,
  Avatar,
  Badge,
  LinkButton,
  LoadedPage,
  Notice,
  Page,
  SidePanelLayout,
  Stack,
  Tabs,
  TextLink,
  useLocation,
  useParams,
} from '@muster/web/ui';
import { Download, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { EvaluationTab } from '../evaluation/evaluation-tab';
import { ReRate } from '../evaluation/re-rate';
import { ResumeBeside, useHighlight } from '../highlight/highlight';
import { InterviewCard } from '../interviews/interview-card';
import { ScheduleInterview } from '../interviews/schedule-interview';
import { EducationTab, ExperienceTab } from '../resume/history-tabs';
import { NamesCard } from '../resume/read-card';
import { ResumeTab } from '../resume/resume-tab';
import { RejectionNotice } from '../status/rejection-notice';
import { StatusHistory } from '../status/status-history';
import { StatusMenu } from '../status/status-menu';
import { useStrings } from '../strings';
import { ApplicationTab } from './application-tab';
import { Attention } from './attention';
import { ContactCard } from './panels';

/** What the list leaves in the history entry, so that Back finds its filters again. */
export interface ListState {
  listSearch: string;
}

/** The resume's signed address is good for 15 minutes. */
const ADDRESS_REFRESH_MS = 10 * 60_000;

function ApplicantTabs({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const further = applicant.furtherSubmissions.length;
  const applicationLabel = (
    <>
      {t('application.tab')}
      {further > 0 && <Flag role="img" aria-label={t('application.flagged', { count: further })} />}
    </>
  );
  return (
    <Tabs
      label={t('detail.tabs')}
      tabs={[
        { id: 'evaluation', label: t('evaluation.tab'), content: <EvaluationTab applicant={applicant} /> },
        {
          id: 'experience',
          label: t('experience.tab'),
          content: <ExperienceTab applicant={applicant} />,
        },
        { id: 'education', label: t('education.tab'), content: <EducationTab applicant={applicant} /> },
        { id: 'resume', label: t('resume.tab'), content: <ResumeTab applicant={applicant} /> },
        { id: 'application', label: applicationLabel, content: <ApplicationTab applicant={applicant} /> },
      ]}
    />
  );
}

function SidePanel({ applicant }: { applicant: Applicant }): ReactNode {
  const [target] = useHighlight(applicant);
  return (
    <>
      {target && <ResumeBeside applicant={applicant} target={target} />}
      <Stack gap="4" hideFrom={target && 'xl'}>
        <ContactCard applicant={applicant} />
        <NamesCard applicant={applicant} list="skills" />
        <StatusHistory moves={applicant.status.history} />
      </Stack>
    </>
  );
}

export function ApplicantPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const canHire = useCanHire();
  const { id = '' } = useParams();
  const query = useQuery({
    ...apiQuery('GET /applicants/:id', { params: { id } }),
    refetchInterval: ADDRESS_REFRESH_MS,
  });
  const listSearch = (useLocation().state as ListState | null)?.listSearch ?? '';
  const back = { to: `/applicants${listSearch}`, label: t('detail.back') };

  return (
    <LoadedPage query={query} failure={t('detail.failed')} back={back}>
      {({ data: applicant }) => {
        const { personalInfo, position, status, resume } = applicant;
        const name = common('fullName', personalInfo);
        return (
          <Page
            key={applicant._id}
            title={name}
            back={back}
            leading={<Avatar name={name} size="md" />}
            subtitle={
              position.title && canHire ? (
                <TextLink to={`/jobs/${position.jobId}`} color="inherit">
                  {position.title}
                </TextLink>
              ) : (
                position.title || t('detail.noPosition')
              )
            }
            badges={
              <>
                <ApplicantStatusBadge status={status} />
                {resume.parseStatus.status === 'completed' && <Badge>{t('detail.processed')}</Badge>}
              </>
            }
            actions={
              <>
                {resume.url && (
                  <LinkButton to={onApiOrigin(resume.url)}>
                    <Download />
                    {t('resume.download')}
                  </LinkButton>
                )}
                {canHire && <StatusMenu applicant={applicant} />}
                {canHire && <ScheduleInterview applicant={applicant} />}
              </>
            }
          >
            <SidePanelLayout panel={<SidePanel applicant={applicant} />}>
              {canHire && status.awaitingConfirmation && <RejectionNotice applicant={applicant} />}
              {resume.parseStatus.status === 'failed' && (
                <Notice tone="warning" title={t('resume.failed')} actions={<ReRate applicant={applicant} />}>
                  {resume.parseStatus.error}
                </Notice>
              )}
              <Attention applicant={applicant} />
              <InterviewCard applicantId={applicant._id} />
              <ApplicantTabs applicant={applicant} />
            </SidePanelLayout>
          </Page>
        );
      }}
    </LoadedPage>
  );
}
