import type { Interview } from '@muster/contracts';
import { apiAllRows, apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import { Dialog, ErrorState, RowsSkeleton } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useInterview, useInterviewsOf } from '../queries';
import { useStrings } from '../strings';
import { ScheduleForm } from './schedule-form';
import { usualPanelOf } from './usual-panel';
import { blankValues, valuesLike, valuesOf, type ScheduleRequest } from './values';

interface Props {
  request: ScheduleRequest;
  onClose(): void;
  onSaved?(interview: Interview): void;
}

function LoadedForm({ request, ...handlers }: Props): ReactNode {
  const t = useStrings();
  const { timeZone } = useFormat();
  const companyId = useCompany()._id;
  const availability = useQuery(
    apiQuery('GET /interviews/availability/:companyId', { params: { companyId } }),
  );
  const members = useQuery(apiQuery('GET /interviews/interviewers'));
  const jobs = useQuery(apiAllRows('GET /jobs'));
  const changed = useInterview(request.interviewId);
  const earlier = useInterviewsOf(request.again ? request.subject?.applicantId : undefined);

  const awaited = [availability, members, jobs, changed, earlier].filter(
    ({ isEnabled, data }) => isEnabled && !data,
  );
  const error = awaited.find((query) => query.error)?.error;
  if (error)
    return (
      <ErrorState
        title={t('loadFailed')}
        error={error}
        onRetry={() => awaited.forEach((query) => void query.refetch())}
      />
    );
  if (awaited.length > 0 || !availability.data || !members.data || !jobs.data)
    return <RowsSkeleton rows={8} />;

  const interview = changed.data?.data;
  const { offer, interviews = [] } = earlier.data?.data ?? {};
  const last = offer ?? interviews.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).at(-1);
  const { defaultMeetingDuration, timeZone: companyZone } = availability.data.data.availability;
  const start = interview
    ? valuesOf(interview, timeZone)
    : last
      ? valuesLike(last)
      : {
          ...blankValues(defaultMeetingDuration, request.interviewerId),
          ...(request.subject && !request.interviewerId && usualPanelOf(request.subject.jobId)),
        };

  return (
    <ScheduleForm
      {...{ request, interview, start, companyZone, ...handlers }}
      members={members.data.data}
      jobs={jobs.data}
    />
  );
}

/** Schedules an interview, offers times for one, or changes one. A new `formKey` starts the form afresh. */
export function ScheduleDialog({
  open,
  formKey,
  ...props
}: Props & { open: boolean; formKey?: number }): ReactNode {
  const t = useStrings();
  const { subject, interviewId } = props.request;
  return (
    <Dialog
      wide="extra"
      open={open}
      onClose={props.onClose}
      title={t(interviewId ? 'dialog.changeTitle' : 'dialog.title')}
      description={subject && t('subject', { name: subject.applicantName, job: subject.jobTitle })}
    >
      <LoadedForm key={formKey} {...props} />
    </Dialog>
  );
}
