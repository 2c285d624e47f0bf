import type { Applicant } from '@muster/contracts';
import { CONTACT_FIELDS } from '@muster/contracts/plain';
import { onApiOrigin } from '@muster/web/api';
import { BulletList, Card, chakra, Facts, Notice, Prose, Stack } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { CorrectContact } from '../correcting/correct-texts';
import { Submissions } from '../detail/submissions';
import { useStrings } from '../strings';
import { NothingRead } from './nothing-read';
import { ReadCard } from './read-card';

function PdfFrame({ url, title }: { url: string; title: string }): ReactNode {
  // A refetch brings a new signed address. Following it would reload the frame and lose the reader's place.
  const [source] = useState(() => `${onApiOrigin(url)}?inline#navpanes=0&view=FitH`);
  return (
    <chakra.iframe
      src={source}
      title={title}
      w="full"
      h="75dvh"
      minH="md"
      borderWidth="1px"
      borderRadius="l3"
    />
  );
}

export function ResumeTab({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const { resume } = applicant;
  const { url, fileName, size, contentType, text, warnings } = resume;

  return (
    <Stack gap="4">
      {warnings.length > 0 && (
        <Notice tone="warning" title={t('resume.warnings')}>
          <BulletList items={warnings} />
        </Notice>
      )}
      {url && contentType === 'application/pdf' && navigator.pdfViewerEnabled ? (
        <PdfFrame key={`${fileName} ${size}`} url={url} title={t('resume.frame', { fileName })} />
      ) : text ? (
        <Card title={fileName} aside={t('resume.extracted')}>
          <Prose>{text}</Prose>
        </Card>
      ) : (
        <NothingRead applicant={applicant} title={t('resume.noText')} />
      )}
      {resume.personalInfo && (
        <ReadCard
          applicant={applicant}
          title={t('read.contact')}
          fields={CONTACT_FIELDS}
          actions={<CorrectContact applicant={applicant} />}
        >
          <Facts
            templateColumns={{ sm: 'repeat(3, minmax(0, 1fr))' }}
            facts={CONTACT_FIELDS.map((field) => ({
              label: t(`correct.fields.${field}`),
              value: resume.personalInfo?.[field],
            }))}
          />
        </ReadCard>
      )}
      <Submissions applicant={applicant} />
    </Stack>
  );
}
