import { LIMITS } from '@muster/contracts/plain';
import { api, ApiError, refreshAfter, useMutation } from '@muster/web/api';
import { Card, DropZone, Notice, Stack, Text, useErrorMessage, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function UploadCard(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [, setParams] = useUrlState();
  const upload = useMutation({
    mutationFn: (file: File) =>
      file.size > LIMITS.importBytes
        ? Promise.reject(new ApiError(t('upload.tooLarge'), 413, 'IMPORT_TOO_LARGE'))
        : api('POST /imports', { file, body: {} }),
    onSuccess: () => refreshAfter('applicant.import-advanced'),
  });

  return (
    <Card title={t('upload.title')}>
      <Stack gap="3">
        <Text textStyle="detail" color="fg.muted">
          {t('upload.lead')}
        </Text>
        <DropZone
          label={upload.isPending ? t('upload.sending', { name: upload.variables.name }) : t('upload.choose')}
          hint={t('upload.types')}
          busy={upload.isPending}
          onFiles={([file]) =>
            file && upload.mutate(file, { onSuccess: ({ data }) => setParams({ import: data._id }) })
          }
        />
        {upload.error && (
          <Notice role="alert" tone="error">
            {messageOf(upload.error, t('upload.failed'))}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}
