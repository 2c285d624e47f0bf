import type { Applicant } from '@muster/contracts';
import { ApiError, apiQuery, onApiOrigin, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { ApplicantInterviews } from '@muster/web/scheduling';
import { useCanHire, useIsAdmin } from '@muster/web/session';
import {
  ApplicantStatusBadge,
  Avatar,
  Badge,
  Button,
  chakra,
  LinkButton,
  LoadedPage,
  Notice,
  Page,
  PageSkeleton,
  SidePanelLayout,
  Stack,
  TextLink,
  useLocation,
  useParams,
} from '@muster/web/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilledNotice } from '../bulk/filled-notice';
import { ReRate } from '../evaluation/re-rate';
import { ResumeBeside, useHighlight } from '../highlight/highlight';
import { UndeliveredNotice } from '../messages/on-applicant';
import { OfferCard } from '../offer/offer-card';
import { PersonPanel } from '../people/person-panel';
import { PrivacyCard } from '../privacy/privacy-card';
import { NamesCard } from '../resume/read-card';
import { RejectionNotice } from '../status/rejection-notice';
import { StatusMenu } from '../status/status-menu';
import { TestBadge } from '../source';
import { useStrings } from '../strings';
import { Timeline, ToNotesButton } from '../timeline/timeline';
import { ApplicantTabs } from './applicant-tabs';
import { Attention } from './attention';
import { ContactCard } from './contact-card';
import { MoreMenu } from './more-menu';
import { Neighbours } from './neighbours';
import { ScheduleButton } from './schedule-button';
import { useRemoval, type Remove } from './use-removal';

/** What the list leaves in the history entry, so that Back finds its filters again. */
interface ListState {
  listSearch: string;
}

/** The resume's signed address is good for 15 minutes. */
const ADDRESS_REFRESH_MS = 10 * 60_000;

function DownloadResume({ url }: { url?: string }): ReactNode {
  const t = useStrings();
  const label = (
    <>
      <Download />
      <chakra.span srOnly={{ base: true, sm: false }}>{t('resume.download')}</chakra.span>
    </>
  );
  return url ? <LinkButton to={onApiOrigin(url)}>{label}</LinkButton> : <Button disabled>{label}</Button>;
}

function SidePanel({ applicant, remove }: { applicant: Applicant; remove: Remove }): ReactNode {
  const isAdmin = useIsAdmin();
  const [target] = useHighlight(applicant);
  return (
    <>
      {target && <ResumeBeside applicant={applicant} target={target} />}
      <Stack gap="4" hideFrom={target && 'xl'}>
        <ContactCard applicant={applicant} />
        <PersonPanel applicant={applicant} />
        <NamesCard applicant={applicant} list="skills" />
        <Timeline applicantId={applicant._id} />
        {isAdmin && <PrivacyCard id={applicant._id} remove={remove} />}
      </Stack>
    </>
  );
}

function ApplicantRecord({ listSearch, remove }: { listSearch: string; remove: Remove }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const canHire = useCanHire();
  const { id = '' } = useParams();
  const query = useQuery({
    ...apiQuery('GET /applicants/:id', { params: { id } }),
    refetchInterval: ADDRESS_REFRESH_MS,
  });

  const back = { to: `/applicants${listSearch}`, label: t('detail.back') };
  // Deleted by a colleague, or no longer within the reader's reach.
  const isGone = query.error instanceof ApiError && query.error.status === 404;

  return (
    <LoadedPage
      query={{ ...query, data: isGone ? undefined : query.data }}
      failure={t('detail.failed')}
      back={back}
    >
      {({ data: applicant }) => {
        const { personalInfo, position, status, resume } = applicant;
        const name = common('fullName', personalInfo);
        return (
          <Page
            key={applicant._id}
            title={name}
            back={back}
            pager={<Neighbours id={applicant._id} listSearch={listSearch} />}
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
                <TestBadge applicant={applicant} />
                {resume.parseStatus.status === 'completed' && <Badge>{t('detail.processed')}</Badge>}
              </>
            }
            actions={
              <>
                {canHire && <MoreMenu applicant={applicant} remove={remove} />}
                <DownloadResume url={resume.url} />
                <ToNotesButton />
                {canHire && <StatusMenu applicant={applicant} />}
                {canHire && <ScheduleButton applicant={applicant} />}
              </>
            }
          >
            <SidePanelLayout panel={<SidePanel applicant={applicant} remove={remove} />}>
              {canHire && status.awaitingConfirmation && <RejectionNotice applicant={applicant} />}
              {resume.parseStatus.status === 'failed' && (
                <Notice tone="warning" title={t('resume.failed')} actions={<ReRate applicant={applicant} />}>
                  {resume.parseStatus.error}
                </Notice>
              )}
              {canHire && <UndeliveredNotice applicantId={applicant._id} />}
              <Attention applicant={applicant} />
              {canHire && status.current === 'hired' && <FilledNotice jobId={position.jobId} />}
              {canHire && <OfferCard applicant={applicant} />}
              <ApplicantInterviews applicantId={applicant._id} />
              <ApplicantTabs applicant={applicant} />
            </SidePanelLayout>
          </Page>
        );
      }}
    </LoadedPage>
  );
}

export function ApplicantPage(): ReactNode {
  const listSearch = (useLocation().state as ListState | null)?.listSearch ?? '';
  const [isRemoving, remove] = useRemoval(`/applicants${listSearch}`);
  return isRemoving ? <PageSkeleton /> : <ApplicantRecord listSearch={listSearch} remove={remove} />;
}
