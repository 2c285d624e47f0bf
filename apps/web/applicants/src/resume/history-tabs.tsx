import type { Applicant } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, BulletList, Card, Flex, List, ListRow, Prose, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { NothingRead } from './nothing-read';

type Words = (string | undefined)[];

interface Entry {
  title: Words;
  place: Words;
  dates: Words;
  description?: string;
  achievements: string[];
}

/** A resume may leave out any part of an entry. */
const joined = (words: Words, separator: string): string => words.filter(Boolean).join(separator);

function Entries({ entries }: { entries: Entry[] }): ReactNode {
  return (
    <Card flush>
      <List>
        {entries.map(({ title, place, dates, description, achievements }, index) => (
          <ListRow key={index} direction="column" align="stretch" gap="2" py="4">
            <Flex align="baseline" justify="space-between" wrap="wrap" columnGap="4">
              <Box minW="0">
                <Text fontWeight="semibold">{joined(title, ', ')}</Text>
                <Text color="fg.muted">{joined(place, ' · ')}</Text>
              </Box>
              <Text textStyle="detail" color="fg.muted">
                {joined(dates, ' – ')}
              </Text>
            </Flex>
            {description && <Prose>{description}</Prose>}
            {achievements.length > 0 && <BulletList items={achievements} />}
          </ListRow>
        ))}
      </List>
    </Card>
  );
}

export function ExperienceTab({ resume }: { resume: Applicant['resume'] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const month = (date?: string): string | undefined =>
    date === 'Present' ? t('experience.present') : date && format.month(date);
  const entries = (resume.parsedData?.experience ?? []).map((role) => ({
    ...role,
    title: [role.title],
    place: [role.company, role.location],
    dates: [month(role.startDate), month(role.endDate)],
  }));
  const summary = resume.parsedData?.summary;

  return (
    <Stack gap="4">
      {summary && (
        <Card title={t('experience.summary')}>
          <Prose>{summary}</Prose>
        </Card>
      )}
      {entries.length > 0 ? (
        <Entries entries={entries} />
      ) : (
        <NothingRead resume={resume} title={t('experience.none')} />
      )}
    </Stack>
  );
}

export function EducationTab({ resume }: { resume: Applicant['resume'] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const entries = (resume.parsedData?.education ?? []).map(
    ({ degree, field, institution, gpa, graduationDate, achievements }) => ({
      title: [degree, field],
      place: [institution, gpa && t('education.gpa', { gpa })],
      dates: [graduationDate && format.month(graduationDate)],
      achievements,
    }),
  );
  const certifications = resume.parsedData?.certifications ?? [];

  return (
    <Stack gap="4">
      {entries.length > 0 ? (
        <Entries entries={entries} />
      ) : (
        <NothingRead resume={resume} title={t('education.none')} />
      )}
      {certifications.length > 0 && (
        <Card title={t('evaluation.category.certifications')}>
          <BulletList items={certifications.map(({ name }) => name)} />
        </Card>
      )}
    </Stack>
  );
}
