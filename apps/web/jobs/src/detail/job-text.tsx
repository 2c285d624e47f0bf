import type { PublicJob } from '@muster/contracts';
import { BadgeList, BulletList, Card, Prose, Section, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function JobText({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const lists = [
    { title: t('fields.requirements'), items: job.requirements, Items: BulletList },
    { title: t('fields.responsibilities'), items: job.responsibilities, Items: BulletList },
    { title: t('fields.skills'), items: job.skills, Items: BadgeList },
    { title: t('fields.benefits'), items: job.benefits, Items: BulletList },
    {
      title: t('fields.questions'),
      items: job.screeningQuestions.map(({ question }) => question),
      Items: BulletList,
    },
  ];
  return (
    <Card>
      <Stack gap="6">
        <Section title={t('fields.description')}>
          <Prose>{job.description}</Prose>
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
