import { LIMITS } from '@muster/contracts/plain';
import { api, apiAllRows, apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Dialog,
  DialogActions,
  Flex,
  Form,
  LinkButton,
  Loaded,
  Notice,
  RowsSkeleton,
  SelectField,
  Spinner,
  Stack,
  TextField,
  useUrlState,
} from '@muster/web/ui';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

const POLL_MS = 2000;
const FILE_TYPES = '.pdf,.doc,.docx,.odt,.rtf,.txt';

interface Values {
  jobId: string;
  files?: FileList;
}

function UploadForm({
  jobs,
  onSent,
}: {
  jobs: { _id: string; title: string }[];
  onSent(processorId: string): void;
}): ReactNode {
  const t = useStrings();
  const [params] = useUrlState();
  const form = useForm<Values>({
    defaultValues: { jobId: jobs.find(({ _id }) => _id === params.get('jobId'))?._id ?? '' },
  });
  const { errors, isSubmitting } = form.formState;

  async function send({ jobId, files }: Values): Promise<void> {
    onSent(
      (await api('POST /applicants/upload-resume', { body: { jobId }, resume: files?.[0] })).processorId,
    );
  }

  function checkFile(files?: FileList): true | string {
    if (!files?.[0]) return t('upload.noFile');
    return files[0].size <= LIMITS.resumeBytes || t('upload.tooLarge');
  }

  return (
    <Form form={form} onSubmit={send} failure={t('upload.failed')}>
      <SelectField
        label={t('list.job')}
        required
        placeholder={t('upload.chooseJob')}
        options={jobs.map(({ _id, title }) => ({ value: _id, label: title }))}
        error={errors.jobId}
        {...form.register('jobId', { required: t('upload.noJob') })}
      />
      <TextField
        type="file"
        accept={FILE_TYPES}
        label={t('resume.tab')}
        hint={t('upload.types')}
        required
        h="auto"
        p="1"
        _file={{
          me: '3',
          px: '3',
          h: '7',
          borderWidth: '0',
          borderRadius: 'l1',
          bg: 'bg.emphasized',
          color: 'fg',
          fontWeight: 'medium',
          cursor: 'pointer',
        }}
        error={errors.files}
        {...form.register('files', { validate: checkFile })}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('upload.send')}
        </Button>
      </DialogActions>
    </Form>
  );
}

function Progress({ processorId, onAnother }: { processorId: string; onAnother(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const upload = useQuery({
    ...apiQuery('GET /applicants/resume-status/:processorId', { params: { processorId } }),
    refetchInterval: ({ state }) => (state.data?.status ?? 'processing') === 'processing' && POLL_MS,
  });
  return (
    <Loaded query={upload} failure={t('resume.failed')} skeleton={<RowsSkeleton rows={1} />}>
      {({ status, error, isRepeat, applicantId }) => (
        <Stack gap="4">
          <div role="status">
            {status === 'processing' && (
              <Flex align="center" gap="2.5">
                <Spinner size="sm" />
                {common('score.reading')}
              </Flex>
            )}
            {status === 'completed' && (
              <Notice tone="success">{t(isRepeat ? 'upload.repeat' : 'upload.done')}</Notice>
            )}
            {status === 'failed' && (
              <Notice tone="warning" title={t('resume.failed')}>
                {error}
              </Notice>
            )}
          </div>
          <Flex justify="end" gap="2" wrap="wrap">
            <Button onClick={onAnother}>{t('upload.another')}</Button>
            {applicantId && (
              <LinkButton variant="solid" to={`/applicants/${applicantId}`}>
                {t('upload.open')}
              </LinkButton>
            )}
          </Flex>
        </Stack>
      )}
    </Loaded>
  );
}

function Steps(): ReactNode {
  const t = useStrings();
  const jobs = useQuery(apiAllRows('GET /jobs'));
  const [processorId, setProcessorId] = useState<string>();
  if (processorId) return <Progress processorId={processorId} onAnother={() => setProcessorId(undefined)} />;
  return (
    <Loaded query={jobs} failure={t('upload.jobsFailed')} skeleton={<RowsSkeleton rows={2} />}>
      {(rows) => <UploadForm jobs={rows} onSent={setProcessorId} />}
    </Loaded>
  );
}

export function UploadResume(): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="solid" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Upload />
        {t('upload.title')}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={t('upload.title')}
        description={t('upload.lead')}
      >
        <Steps />
      </Dialog>
    </>
  );
}
