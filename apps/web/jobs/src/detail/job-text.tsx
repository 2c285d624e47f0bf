import type { PublicJob } from '@muster/contracts';
import { BadgeList, Box, BulletList, Card, Section, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const RICH_TEXT = {
  lineHeight: '1.6',
  maxW: '80ch',
  '& > * + *': { mt: '3' },
  '& :is(h1, h2, h3, h4, strong, b)': { fontWeight: 'semibold' },
  '& :is(em, i)': { fontStyle: 'italic' },
  '& ul': { ps: '4', listStyleType: 'disc' },
  '& ol': { ps: '5', listStyleType: 'decimal' },
  '& ::marker': { color: 'fg.muted' },
  '& a': { color: 'accent.fg', textDecoration: 'underline' },
};

/** `descriptionHtml` is the one piece of markup that is shown as such: the server has sanitised it. */
export function JobText({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const lists = [
    { title: t('fields.requirements'), items: job.requirements, Items: BulletList },
    { title: t('fields.responsibilities'), items: job.responsibilities, Items: BulletList },
    { title: t('fields.skills'), items: job.skills, Items: BadgeList },
    { title: t('fields.benefits'), items: job.benefits, Items: BulletList },
  ];
  return (
    <Card>
      <Stack gap="6">
        <Section title={t('fields.description')}>
          <Box
            lang={job.language}
            dir="auto"
            css={RICH_TEXT}
            dangerouslySetInnerHTML={{ __html: job.descriptionHtml }}
          />
        </Section>
        {lists
          .filter(({ items }) => items.length > 0)
          .map(({ title, items, Items }) => (
            <Section key={title} title={title}>
              <Items items={items} />
            </Section>
          ))}
      </Stack>
    </Card>
  );
}
