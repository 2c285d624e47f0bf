import type { Applicant, AttachedDocument } from '@muster/contracts';
import { api, onApiOrigin, refreshAfter } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Box,
  Button,
  Card,
  chakra,
  EmptyState,
  Flex,
  LinkButton,
  List,
  ListRow,
  Spinner,
  Text,
  useFilePicker,
} from '@muster/web/ui';
import { Download, FileText, Paperclip, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { showChange } from '../detail/cached-applicant';
import { ConfirmDeletion } from '../detail/confirm-deletion';
import { useStrings } from '../strings';
import { usePageDrop } from '../upload/use-page-drop';
import { sizeIn } from './size';
import { useUploads } from './use-uploads';

function DocumentRow({
  applicantId: id,
  document,
}: {
  applicantId: string;
  document: AttachedDocument;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { id: documentId, name, size, by, uploadDate, url } = document;

  async function remove(): Promise<void> {
    await api('DELETE /applicants/:id/documents/:documentId', { params: { id, documentId } });
    showChange(id, ({ documents }) => ({ documents: documents.filter((other) => other.id !== documentId) }));
    refreshAfter('applicant.recorded');
  }

  return (
    <ListRow pe="2">
      <Box color="fg.subtle">
        <FileText />
      </Box>
      <Box flex="1" minW="0">
        <Text fontWeight="medium" overflowWrap="anywhere">
          {name}
        </Text>
        <Text textStyle="detail" color="fg.muted">
          {[sizeIn(format.locale, size), by.name, format.date(uploadDate)].join(' · ')}
        </Text>
      </Box>
      <Flex>
        <LinkButton to={onApiOrigin(url)} variant="ghost" px="0" title={t('documents.download', { name })}>
          <Download />
          <chakra.span srOnly>{t('documents.download', { name })}</chakra.span>
        </LinkButton>
        <ConfirmDeletion title={t('documents.delete', { name })} onDelete={remove} />
      </Flex>
    </ListRow>
  );
}

export function DocumentsTab({ applicant: { _id: id, documents } }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const [waiting, upload] = useUploads(id);
  const [choose, field] = useFilePicker({ accept: '.pdf,.doc,.docx', multiple: true }, upload);
  const isOver = usePageDrop((dropped) => upload(dropped.flatMap(({ file }) => file ?? [])));

  return (
    <Card
      flush
      title={t('documents.tab')}
      aside={
        <Button my="-1" me="-1.5" onClick={choose}>
          <Upload />
          {t('documents.upload')}
        </Button>
      }
      {...(isOver && { borderColor: 'accent.solid', bg: 'accent.subtle' })}
    >
      {field}
      {documents.length + waiting.length === 0 ? (
        <EmptyState icon={<Paperclip />} title={t('documents.none')} description={t('documents.advice')} />
      ) : (
        <List aria-live="polite">
          {waiting.map(({ name }, index) => (
            <ListRow key={index} color="fg.muted" overflowWrap="anywhere">
              <Spinner size="sm" flexShrink="0" />
              {t('documents.uploading', { name })}
            </ListRow>
          ))}
          {documents.map((document) => (
            <DocumentRow key={document.id} applicantId={id} document={document} />
          ))}
        </List>
      )}
      <Flex
        wrap="wrap"
        justify="space-between"
        columnGap="4"
        px="4"
        py="2.5"
        borderTopWidth="1px"
        fontSize="xs"
        color="fg.muted"
      >
        <Text>{t('documents.formats')}</Text>
        <Text>{t('documents.terms')}</Text>
      </Flex>
    </Card>
  );
}
