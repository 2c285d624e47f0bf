import type { Interview, InterviewerRow, Job, TimeWindow } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useUser } from '@muster/web/session';
import { Button, DialogActions, Form, Grid, ReachNotice, Stack, Text, TextLink, toast } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useStrings } from '../strings';
import { instantOf } from '../time/wall-time';
import { inOtherZone } from '../time/windows';
import { Conflicts } from './conflicts';
import { FreeTimes } from './free-times';
import { freeWindows } from './free-windows';
import { InterviewersField } from './interviewers-field';
import { MeetingFields } from './meeting-fields';
import { OFFER, SchedulingOptions } from './scheduling-options';
import { SubjectFields } from './subject-fields';
import { TimeField } from './time-field';
import { useConflicts } from './use-conflicts';
import { rememberPanel } from './usual-panel';
import { arrangementOf, differences, type ScheduleRequest, type Values } from './values';

interface Props {
  request: ScheduleRequest;
  /** The one being changed. */
  interview?: Interview;
  start: Values;
  members: InterviewerRow[];
  jobs: Job[];
  companyZone: string;
  onClose(): void;
  onSaved?(interview: Interview): void;
}

export function ScheduleForm({
  request,
  interview,
  start,
  members,
  jobs,
  companyZone,
  onClose,
  onSaved,
}: Props): ReactNode {
  const t = useStrings();
  const { timeZone } = useFormat();
  const me = useUser()._id;
  const [subject, setSubject] = useState(request.subject);
  const [before] = useState(() => arrangementOf(start, instantOf(start, timeZone)));
  const [isOffering, setOffering] = useState(false);
  const form = useForm<Values>({
    defaultValues: { ...start, ...(request.time && { time: request.time, isRepeat: false }) },
  });
  const values = useWatch({ control: form.control }) as Values;
  const set = (changes: Partial<Values>): void =>
    Object.entries(changes).forEach(([name, value]) => form.setValue(name as keyof Values, value));

  const hiringTeam = jobs.find(({ _id }) => _id === subject?.jobId)?.hiringTeam;
  const eligible = members.filter(
    ({ userId, role }) => role !== 'hiring_manager' || (hiringTeam?.includes(userId) ?? true),
  );
  const named = values.interviewerIds.filter((id) => eligible.some(({ userId }) => userId === id));
  const interviewerIds = named.length > 0 ? named : [me];
  const staffing = named.length > 1 ? values.staffing : 'panel';
  const dateTime = instantOf(values, timeZone);
  const arrangement = arrangementOf({ ...values, interviewerIds }, dateTime);
  const changes = differences(before, arrangement);

  const enquiry = {
    interviewerIds,
    staffing,
    duration: arrangement.duration,
    applicantId: subject?.applicantId,
    interviewId: interview?._id,
  };
  const isNewTime = !interview || Boolean(changes.dateTime ?? changes.duration ?? changes.interviewerIds);
  const conflicts = useConflicts(enquiry, dateTime, isNewTime);
  const isReady = Boolean(subject && dateTime) && !conflicts.awaitsOverride;

  async function windowsToOffer(): Promise<TimeWindow[] | undefined> {
    const { offerWindows, offerFrom } = values;
    if (offerWindows.length > 0)
      return offerWindows.flatMap((window) => inOtherZone(window, timeZone, companyZone));
    return offerFrom ? freeWindows(enquiry, offerFrom, companyZone) : undefined;
  }

  async function save(_: Values, intent: string): Promise<void> {
    setOffering(intent === OFFER);
    if (!subject) return;
    const body = { ...arrangement, staffing, applicantId: subject.applicantId, jobId: subject.jobId };
    if (intent === OFFER) {
      const { dateTime: _unused, ...offer } = body;
      const availableSlots = await windowsToOffer();
      await api('POST /interviews/schedule/ai', { body: { ...offer, availableSlots } });
      refreshAfter('interview.offered');
      toast.success(t('dialog.sent'));
    } else if (dateTime) {
      const { data } = await conflicts.guard((overrideConflicts) =>
        interview
          ? api('PUT /interviews/:interviewId', {
              params: { interviewId: interview._id },
              body: { ...changes, overrideConflicts },
            })
          : api('POST /interviews/schedule', { body: { ...body, dateTime, overrideConflicts } }),
      );
      refreshAfter('interview.booked');
      toast.success(t(interview ? 'dialog.changed' : 'dialog.scheduled'));
      onSaved?.(data);
    }
    if (!interview) rememberPanel(subject.jobId, values);
    onClose();
  }

  const { isSubmitting } = form.formState;
  const submit = { type: 'submit', disabled: !isReady, busy: isSubmitting } as const;
  const when = (
    <>
      <TimeField entry={values} onChange={set}>
        {!interview && (
          <Button size="md" fontSize="13px" {...submit}>
            {t('dialog.specific')}
          </Button>
        )}
      </TimeField>
      <FreeTimes enquiry={enquiry} chosen={dateTime} onChoose={set} />
      <Conflicts check={conflicts} isPool={staffing === 'pool'} />
    </>
  );

  return (
    <Form
      form={form}
      onSubmit={save}
      failure={t(interview ? 'dialog.changeFailed' : isOffering ? 'dialog.sendFailed' : 'dialog.failed')}
    >
      {/* Enter presses a form's first submit button, which must not be the one that mails an offer. */}
      <button type="submit" hidden disabled={!isReady || isSubmitting} />
      <Grid
        gap="6"
        alignItems="start"
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      >
        <Stack gap="4">
          {!request.subject && (
            <SubjectFields jobs={jobs} firstJobId={request.jobId} subject={subject} onChange={setSubject} />
          )}
          <InterviewersField
            members={eligible}
            leaving={interview?.interviewers.filter(
              ({ userId }) => !eligible.some((member) => member.userId === userId),
            )}
            chosen={named}
            staffing={interview ? undefined : values.staffing}
            at={dateTime}
            onChange={set}
          />
          {eligible.length < members.length && (
            <Text mt="-2" fontSize="xs" color="fg.muted">
              {t('interviewers.notOnTeam')}{' '}
              <TextLink to={`${location.origin}/jobs/${subject?.jobId}`} textDecoration="underline">
                {t('interviewers.openJob')}
              </TextLink>
            </Text>
          )}
          <MeetingFields form={form} type={values.type} firstDuration={before.duration} />
        </Stack>
        {interview ? (
          <Stack gap="4">{when}</Stack>
        ) : (
          <SchedulingOptions
            values={values}
            onChange={set}
            applicantId={subject?.applicantId}
            isBusy={isSubmitting}
          >
            {when}
          </SchedulingOptions>
        )}
      </Grid>
      <ReachNotice mail link />
      <DialogActions>
        <Button variant="solid" {...submit}>
          {t(interview ? 'dialog.save' : 'dialog.schedule')}
        </Button>
      </DialogActions>
    </Form>
  );
}
