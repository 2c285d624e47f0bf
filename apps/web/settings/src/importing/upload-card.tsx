import { LIMITS } from '@muster/contracts/plain';
import { api, ApiError, refreshAfter, useMutation } from '@muster/web/api';
import { Card, chakra, Notice, Spinner, Stack, Text, useErrorMessage, useUrlState } from '@muster/web/ui';
import { Upload } from 'lucide-react';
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
        <chakra.label
          position="relative"
          display="flex"
          flexDirection="column"
          alignItems="center"
          gap="1"
          px="4"
          py="7"
          borderWidth="1px"
          borderStyle="dashed"
          borderColor="border.emphasized"
          borderRadius="l2"
          bg="bg.subtle"
          textAlign="center"
          textStyle="detail"
          _hover={{ borderColor: 'accent.solid' }}
          css={{
            '&:has(:focus-visible)': {
              outline: '2px solid',
              outlineColor: 'accent.focusRing',
              outlineOffset: '2px',
            },
          }}
        >
          {upload.isPending ? <Spinner size="sm" /> : <Upload />}
          <chakra.span fontWeight="medium" aria-live="polite" overflowWrap="anywhere">
            {upload.isPending ? t('upload.sending', { name: upload.variables.name }) : t('upload.choose')}
          </chakra.span>
          <chakra.span color="fg.muted" fontSize="xs" textWrap="balance">
            {t('upload.types')}
          </chakra.span>
          {/* It covers the box, so that the browser itself takes a file that is dropped there. */}
          <chakra.input
            type="file"
            position="absolute"
            inset="0"
            w="full"
            opacity="0"
            cursor="pointer"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file && !upload.isPending)
                upload.mutate(file, { onSuccess: ({ data }) => setParams({ import: data._id }) });
              target.value = '';
            }}
          />
        </chakra.label>
        {upload.error && (
          <Notice role="alert" tone="error">
            {messageOf(upload.error, t('upload.failed'))}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}
