import {
  Button,
  chakra,
  Checkbox,
  DialogActions,
  DropZone,
  Form,
  Text,
  useErrorMessage,
} from '@muster/web/ui';
import { CircleX, FileArchive, FileText, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../list/strings';
import { JobField } from './job-field';
import { isArchive, picked, RESUME_TYPES, type Picked } from './picked-files';
import { FILE_LIST_STYLE } from './upload-results';
import { startUploads } from './uploads';
import type { JobChoice } from './with-jobs';

interface UploadFormProps {
  jobs: JobChoice;
  files: Picked[];
  onFiles(files: Picked[]): void;
  onStarted(): void;
}

export function UploadForm({ jobs, files, onFiles, onStarted }: UploadFormProps): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const form = useForm({ defaultValues: { jobId: jobs.jobId } });
  const [runWorkflows, setRunWorkflows] = useState(false);
  const { isSubmitted } = form.formState;

  async function send({ jobId }: { jobId: string }): Promise<void> {
    if (files.length === 0) return;
    startUploads(files, { jobId, runWorkflows }, messageOf);
    onStarted();
  }

  return (
    <Form form={form} onSubmit={send} failure={t('upload.objections.failed')}>
      <JobField form={form} name="jobId" jobs={jobs} />
      <DropZone
        label={t('upload.choose')}
        hint={t('upload.types')}
        accept={`${RESUME_TYPES},.zip`}
        multiple
        compact={files.length > 0}
        pageTakesDrops
        onFiles={(chosen) => onFiles([...files, ...chosen.map((file) => picked(file))])}
      />
      {isSubmitted && files.length === 0 && (
        <Text role="alert" mt="-2" fontSize="xs" fontWeight="medium" color="fg.error">
          {t('upload.noFile')}
        </Text>
      )}
      {files.length > 0 && (
        <chakra.ul
          aria-label={t('upload.chosen')}
          css={{
            ...FILE_LIST_STYLE,
            '& button': {
              p: '1',
              my: '-0.5',
              borderRadius: 'l1',
              color: 'fg.muted',
              cursor: 'pointer',
              _hover: { bg: 'bg.muted' },
            },
          }}
        >
          {files.map((file, index) => (
            <li key={index} data-state={file.objection && 'refused'}>
              {file.objection ? <CircleX /> : isArchive(file) ? <FileArchive /> : <FileText />}
              <div>
                <p>{file.name}</p>
                {file.objection && <p>{t(`upload.objections.${file.objection}`)}</p>}
              </div>
              <button
                type="button"
                aria-label={t('upload.remove', { name: file.name })}
                onClick={() => onFiles(files.toSpliced(index, 1))}
              >
                <X />
              </button>
            </li>
          ))}
        </chakra.ul>
      )}
      {files.some(isArchive) && (
        <Checkbox label={t('upload.runWorkflows')} checked={runWorkflows} onChange={setRunWorkflows} />
      )}
      <DialogActions>
        <Button type="submit" variant="solid">
          {t('upload.send')}
        </Button>
      </DialogActions>
    </Form>
  );
}
