import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Checkbox,
  DialogActions,
  DropZone,
  FieldGrid,
  Form,
  isFilled,
  Text,
  TextField,
  toast,
  useErrorMessage,
  useNavigate,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { useStrings } from '../list/strings';
import { JobField } from './job-field';
import { isArchive, objectionTo, RESUME_TYPES } from './picked-files';
import type { JobChoice } from './with-jobs';

const DETAILS = ['firstName', 'lastName', 'email', 'phone', 'location'] as const;

interface Values {
  personalInfo: Record<(typeof DETAILS)[number], string>;
  position: { jobId: string };
  keepForOtherJobs: boolean;
  files?: File[];
}

export function ByHandForm({ jobs, onAdded }: { jobs: JobChoice; onAdded(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const form = useForm<Values>({
    defaultValues: {
      personalInfo: { firstName: '', lastName: '', email: '', phone: '', location: '' },
      position: { jobId: jobs.jobId },
      keepForOtherJobs: false,
    },
  });
  const { errors, isSubmitting } = form.formState;
  const keepForOtherJobs = useWatch({ control: form.control, name: 'keepForOtherJobs' });

  async function add({ files, ...body }: Values): Promise<void> {
    const { _id: id, personalInfo } = (await api('POST /applicants', { body })).data;
    const name = common('fullName', personalInfo).trim();
    const open = { label: t('upload.open'), onClick: () => void navigate(`/applicants/${id}`) };
    try {
      if (files?.[0]) await api('POST /applicants/:id/resume', { params: { id }, resume: files[0] });
      toast.success(t('byHand.added', { name }), open);
    } catch (error) {
      // The applicant exists by now, so the form must not be sent again.
      toast.error(
        t('byHand.withoutResume', { name, why: messageOf(error, t('upload.objections.failed')) }),
        open,
      );
    }
    refreshAfter('applicant.submitted');
    onAdded();
  }

  /** Only a help: the fields stay as they are if the job is not active, or the resume cannot be read. */
  async function fillFrom(resume: File): Promise<void> {
    const body = { jobId: form.getValues('position.jobId') };
    const found = await api('POST /applicants/read-contact', { resume, body }).catch(() => undefined);
    if (!found || form.getValues('files')?.[0] !== resume) return;
    for (const name of DETAILS) {
      const [field, value] = [`personalInfo.${name}` as const, found.data[name]];
      if (value && !form.getValues(field)) form.setValue(field, value, { shouldValidate: true });
    }
  }

  function checkFile(files?: File[]): true | string {
    const file = files?.[0];
    const objection = file && (isArchive(file) ? 'type' : objectionTo(file));
    return !objection || t(`upload.objections.${objection}`);
  }

  return (
    <Form form={form} onSubmit={add} failure={t('byHand.failed')}>
      <JobField form={form} name="position.jobId" jobs={jobs} />
      <FieldGrid>
        <TextField
          label={t('byHand.firstName')}
          required
          maxLength={100}
          autoComplete="off"
          error={errors.personalInfo?.firstName}
          {...form.register('personalInfo.firstName', { validate: isFilled(common('form.required')) })}
        />
        <TextField
          label={t('byHand.lastName')}
          maxLength={100}
          autoComplete="off"
          error={errors.personalInfo?.lastName}
          {...form.register('personalInfo.lastName')}
        />
        <TextField
          type="email"
          label={t('matches.email')}
          autoComplete="off"
          error={errors.personalInfo?.email}
          {...form.register('personalInfo.email')}
        />
        <TextField
          type="tel"
          label={t('columns.phone')}
          maxLength={40}
          autoComplete="off"
          error={errors.personalInfo?.phone}
          {...form.register('personalInfo.phone')}
        />
      </FieldGrid>
      <TextField
        label={t('columns.location')}
        maxLength={300}
        autoComplete="off"
        error={errors.personalInfo?.location}
        {...form.register('personalInfo.location')}
      />
      <Controller
        control={form.control}
        name="files"
        rules={{ validate: checkFile }}
        render={({ field, fieldState: { error } }) => (
          <div ref={(box) => field.ref({ focus: () => box?.querySelector('input')?.focus() })}>
            <DropZone
              compact
              accept={RESUME_TYPES}
              label={field.value?.[0]?.name ?? t('matches.resume')}
              hint={t('byHand.resumeHint')}
              onFiles={(files) => {
                field.onChange(files);
                if (files[0] && checkFile(files) === true) void fillFrom(files[0]);
              }}
            />
            {error && (
              <Text role="alert" mt="1.5" fontSize="xs" fontWeight="medium" color="fg.error">
                {error.message}
              </Text>
            )}
          </div>
        )}
      />
      <Checkbox
        label={t('byHand.keep')}
        checked={keepForOtherJobs}
        onChange={(on) => form.setValue('keepForOtherJobs', on)}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('byHand.title')}
        </Button>
      </DialogActions>
    </Form>
  );
}
