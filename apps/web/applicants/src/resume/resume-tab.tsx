import type { Applicant } from '@muster/contracts';
import { CONTACT_FIELDS } from '@muster/contracts/plain';
import { BulletList, Card, Facts, Notice, Prose, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { CorrectContact } from '../correcting/correct-texts';
import { Submissions } from '../detail/submissions';
import { useStrings } from '../strings';
import { NothingRead } from './nothing-read';
import { PdfFrame } from './pdf-frame';
import { ReadCard } from './read-card';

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
        <PdfFrame
          key={`${fileName} ${size}`}
          h="75dvh"
          minH="md"
          borderWidth="1px"
          borderRadius="l3"
          url={url}
          title={t('resume.frame', { fileName })}
        />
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
