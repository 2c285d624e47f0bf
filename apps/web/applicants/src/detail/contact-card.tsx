import type { Applicant } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Card, Stack, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { SourceFact } from '../source';
import { useStrings } from '../strings';
import { Tags } from '../tags/tags';
import { EditDetails } from './edit-details';
import { FactRows } from './fact-rows';

export function ContactCard({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const canHire = useCanHire();
  const { personalInfo, resume, tags, aiEvaluation, createdAt } = applicant;
  const { email, phone, location } = personalInfo;
  const links = (resume.parsedData?.links ?? [])
    .filter(({ url }) => /^https?:\/\//i.test(url))
    .map(({ url }) => (
      <TextLink key={url} to={url} truncate minH="6">
        {url.replace(/^https?:\/\/(www\.)?/i, '')}
      </TextLink>
    ));
  // Encoded, or an address holding `?` could add a recipient or a body to the mail.
  const mailto = `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;
  const [mailbox = ''] = email.split('@');

  const facts = [
    {
      label: t('contact.email'),
      value: email && (
        <TextLink to={mailto}>
          {mailbox}
          <wbr />
          {email.slice(mailbox.length)}
        </TextLink>
      ),
    },
    { label: t('contact.phone'), value: phone },
    { label: t('contact.location'), value: location || resume.personalInfo?.location },
    links.length > 0 && {
      label: t('contact.links'),
      value: (
        <Stack gap="0" mb="-1">
          {links}
        </Stack>
      ),
    },
    { label: t('contact.source'), value: <SourceFact applicant={applicant} /> },
    { label: t('contact.applied'), value: format.dateTime(createdAt) },
    aiEvaluation && { label: t('contact.confidence'), value: format.percent(aiEvaluation.confidence.value) },
    (canHire || tags.length > 0) && { label: t('contact.tags'), value: <Tags applicant={applicant} /> },
  ];

  return (
    <Card title={t('contact.title')} aside={canHire && <EditDetails applicant={applicant} />}>
      <FactRows facts={facts.filter((fact) => typeof fact === 'object')} />
    </Card>
  );
}
