import type { Applicant } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { BadgeList, Card, Facts, Stack, TextLink, useSourceName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function ContactCard({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const sourceName = useSourceName();
  const { personalInfo, resume, source, tags, createdAt } = applicant;
  const { email, phone, location } = personalInfo;
  const links = (resume.parsedData?.links ?? [])
    .filter(({ url }) => /^https?:\/\//i.test(url))
    .map(({ url }) => (
      <TextLink key={url} to={url} truncate>
        {url.replace(/^https?:\/\/(www\.)?/i, '')}
      </TextLink>
    ));
  // Encoded, or an address holding `?` could add a recipient or a body to the mail.
  const mailto = `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

  return (
    <Card title={t('contact.title')}>
      <Facts
        facts={[
          { label: t('contact.email'), value: email && <TextLink to={mailto}>{email}</TextLink> },
          { label: t('contact.phone'), value: phone },
          { label: t('contact.location'), value: location || resume.personalInfo?.location },
          ...(links.length > 0 ? [{ label: t('contact.links'), value: <Stack gap="0">{links}</Stack> }] : []),
          { label: t('list.source'), value: sourceName(source.platform) },
          { label: t('list.applied'), value: format.dateTime(createdAt) },
          ...(tags.length > 0 ? [{ label: t('contact.tags'), value: <BadgeList items={tags} /> }] : []),
        ]}
      />
    </Card>
  );
}
