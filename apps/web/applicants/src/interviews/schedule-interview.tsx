import type { Applicant, Availability } from '@muster/contracts';
import { INTERVIEW_DURATIONS, INTERVIEW_TYPES } from '@muster/contracts/plain';
import { api, apiQuery, refreshAfter, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import {
  Button,
  Dialog,
  DialogActions,
  FieldGrid,
  Form,
  Loaded,
  ReachNotice,
  RowsSkeleton,
  SelectField,
  Text,
  toast,
} from '@muster/web/ui';
import { CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

interface OfferFormProps {
  applicant: Applicant;
  availability: Availability;
  onSent(): void;
}

function OfferForm({ applicant, availability, onSent }: OfferFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const applicantId = applicant._id;
  const hasOffer =
    useQuery(apiQuery('GET /interviews/applicant/:applicantId', { params: { applicantId } })).data?.data.offer
      ?.status === 'open';
  const { defaultMeetingDuration, timeZone } = availability;
  const durations = [...new Set([...INTERVIEW_DURATIONS, defaultMeetingDuration])].sort((a, b) => a - b);
  const form = useForm({ defaultValues: { type: 'video', duration: String(defaultMeetingDuration) } });

  async function send(choices: { type: string; duration: string }): Promise<void> {
    await api('POST /interviews/schedule/ai', {
      body: { applicantId, jobId: applicant.position.jobId, ...choices },
    });
    refreshAfter('interview.offered');
    toast.success(t('schedule.sent'));
    onSent();
  }

  return (
    <Form form={form} onSubmit={send} failure={t('schedule.failed')}>
      <FieldGrid>
        <SelectField
          label={t('schedule.type')}
          options={INTERVIEW_TYPES.map((value) => ({ value, label: common(`interviewType.${value}`) }))}
          {...form.register('type')}
        />
        <SelectField
          label={t('schedule.duration')}
          options={durations.map((count) => ({
            value: String(count),
            label: t('schedule.minutes', { count }),
          }))}
          {...form.register('duration')}
        />
      </FieldGrid>
      <Text textStyle="detail" color="fg.muted">
        {t('schedule.window', { timeZone: format.zone(timeZone) })} {hasOffer && t('schedule.replaces')}
      </Text>
      <ReachNotice mail link />
      <DialogActions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t('schedule.send')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ScheduleInterview({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [open, setOpen] = useState(false);
  const availability = useQuery(
    apiQuery('GET /interviews/availability/:companyId', { params: { companyId: useCompany()._id } }),
  );
  const close = (): void => setOpen(false);

  return (
    <>
      <Button variant="solid" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <CalendarPlus />
        {t('schedule.title')}
      </Button>
      <Dialog
        open={open}
        onClose={close}
        title={t('schedule.title')}
        description={t('schedule.lead', { name: common('fullName', applicant.personalInfo) })}
      >
        <Loaded
          query={availability}
          failure={t('schedule.availabilityFailed')}
          skeleton={<RowsSkeleton rows={2} />}
        >
          {({ data }) => <OfferForm applicant={applicant} availability={data.availability} onSent={close} />}
        </Loaded>
      </Dialog>
    </>
  );
}
