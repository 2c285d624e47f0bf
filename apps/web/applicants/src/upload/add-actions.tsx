import { useCommonStrings } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import { Button, Center, chakra, Dialog, Flex, LinkButton, Stack, toast, useUrlState } from '@muster/web/ui';
import { FileUp, Upload, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../list/strings';
import { ByHandForm } from './by-hand-form';
import type { Picked } from './picked-files';
import { UploadForm } from './upload-form';
import { UploadResults } from './upload-results';
import { forgetFinished, isPending, useUploads } from './uploads';
import { usePageDrop } from './use-page-drop';
import { WithJobs } from './with-jobs';

/** The ways to add applicants. `?add=resumes` and `?add=person` open the dialogs, as the command palette does. */
export function AddActions(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const role = useRole();
  const [params, setParams] = useUrlState();
  const adding = params.get('add');
  const show = (add?: 'resumes' | 'person'): void => setParams({ add }, { replace: true });
  const hasUploads = useUploads((uploads) => uploads.length > 0);
  const isBusy = useUploads((uploads) => uploads.some(isPending));
  const lastJobId = useUploads((uploads) => uploads.find(({ state }) => state !== 'refused')?.jobId);
  const ranked = !isBusy && lastJobId && `/applicants?jobId=${lastJobId}&sort=-score`;
  /** Null while nothing is being chosen, when the dialog shows the results. */
  const [files, setFiles] = useState<Picked[] | null>(null);

  function choose(more: Picked[]): void {
    setFiles([...(files ?? []), ...more]);
    show('resumes');
  }
  const isDropping = usePageDrop((dropped) =>
    adding === 'person' ? toast.info(t('byHand.dropOnField')) : choose(dropped),
  );

  function close(): void {
    setFiles(null);
    show();
  }

  return (
    <>
      {(role === 'admin' || role === 'recruiter') && (
        <LinkButton flexGrow="0!" to="/settings/import">
          <FileUp />
          <chakra.span srOnly={{ base: true, lg: false }}>{t('import')}</chakra.span>
        </LinkButton>
      )}
      <Button flexGrow="0!" aria-haspopup="dialog" onClick={() => show('person')}>
        <UserPlus />
        <chakra.span srOnly={{ base: true, sm: false }}>{t('byHand.title')}</chakra.span>
      </Button>
      <Button variant="solid" aria-haspopup="dialog" onClick={() => choose([])}>
        <Upload />
        {t('upload.title')}
      </Button>
      {isDropping && adding !== 'person' && (
        <Center
          position="fixed"
          inset="3"
          flexDirection="column"
          px="6"
          textAlign="center"
          zIndex="max"
          gap="2"
          borderWidth="2px"
          borderStyle="dashed"
          borderColor="accent.solid"
          borderRadius="l3"
          bg="accent.subtle/90"
          color="accent.fg"
          fontSize="lg"
          fontWeight="medium"
          pointerEvents="none"
        >
          <Upload />
          {t('upload.drop')}
        </Center>
      )}
      <Dialog
        open={adding === 'person'}
        onClose={close}
        title={t('byHand.title')}
        description={t('byHand.lead')}
      >
        <WithJobs>{(jobs) => <ByHandForm jobs={jobs} onAdded={close} />}</WithJobs>
      </Dialog>
      <Dialog
        wide
        open={adding === 'resumes'}
        onClose={close}
        title={t('upload.title')}
        description={t('upload.lead')}
      >
        {files === null && hasUploads ? (
          <Stack gap="3">
            <UploadResults />
            <Flex justify="end" gap="2" wrap="wrap" mt="1">
              <Button onClick={() => setFiles([])}>{t('upload.more')}</Button>
              <Button
                variant={ranked ? 'outline' : 'solid'}
                autoFocus
                onClick={() => {
                  close();
                  if (!isBusy) forgetFinished();
                }}
              >
                {' '}
                {isBusy ? t('upload.background') : common('close')}{' '}
              </Button>
              {ranked && (
                <LinkButton variant="solid" to={ranked} onClick={forgetFinished}>
                  {t('upload.ranked')}
                </LinkButton>
              )}
            </Flex>
          </Stack>
        ) : (
          <WithJobs>
            {(jobs) => (
              <UploadForm
                jobs={jobs}
                files={files ?? []}
                onFiles={setFiles}
                onStarted={() => setFiles(null)}
              />
            )}
          </WithJobs>
        )}
      </Dialog>
    </>
  );
}
