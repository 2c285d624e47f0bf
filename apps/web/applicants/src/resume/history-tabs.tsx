import type { Applicant } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, BulletList, Flex, Grid, List, ListRow, Prose, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { CorrectEntry, RestoreEntries, type EntryList } from '../correcting/correct-entry';
import { CorrectSummary } from '../correcting/correct-texts';
import { ResumeBelow, ShowInResume } from '../highlight/highlight';
import { useStrings } from '../strings';
import { NothingRead } from './nothing-read';
import { NamesCard, ReadCard } from './read-card';

type Words = (string | undefined)[];

interface Entry {
  title: Words;
  place: Words;
  dates: Words;
  description?: string;
  achievements: string[];
}

interface Props {
  applicant: Applicant;
}

/** A resume may leave out any part of an entry. */
const joined = (words: Words, separator: string): string => words.filter(Boolean).join(separator);

function EntryRow({
  applicant,
  list,
  index,
  entry,
}: Props & { list: EntryList; index: number; entry: Entry }): ReactNode {
  const { title, place, dates, description, achievements } = entry;
  const [name, target] = [joined(title, ', ') || joined(place, ', '), `${list}.${index}`];
  return (
    <ListRow direction="column" align="stretch" gap="2" py="4">
      <Flex align="start" gap="3">
        <Flex flex="1" minW="0" align="baseline" justify="space-between" wrap="wrap" columnGap="4">
          <Box minW="0">
            <Text fontWeight="semibold">{joined(title, ', ')}</Text>
            <Text color="fg.muted">{joined(place, ' · ')}</Text>
          </Box>
          <Text textStyle="detail" color="fg.muted">
            {joined(dates, ' – ')}
          </Text>
        </Flex>
        <Flex mt="-1" me="-2">
          <ShowInResume applicant={applicant} target={target} name={name} />
          <CorrectEntry applicant={applicant} list={list} index={index} name={name} />
        </Flex>
      </Flex>
      {description && <Prose>{description}</Prose>}
      {achievements.length > 0 && <BulletList items={achievements} />}
      <ResumeBelow applicant={applicant} target={target} />
    </ListRow>
  );
}

function Entries({ applicant, list, entries }: Props & { list: EntryList; entries: Entry[] }): ReactNode {
  const t = useStrings();
  const actions = (
    <>
      <RestoreEntries applicant={applicant} list={list} />
      <CorrectEntry applicant={applicant} list={list} />
    </>
  );
  return (
    <ReadCard flush applicant={applicant} title={t(`${list}.tab`)} fields={[list]} actions={actions}>
      {entries.length === 0 ? (
        <Text p="4" color="fg.muted">
          {t(`${list}.none`)}
        </Text>
      ) : (
        <List>
          {entries.map((entry, index) => (
            <EntryRow key={index} {...{ applicant, list, index, entry }} />
          ))}
        </List>
      )}
    </ReadCard>
  );
}

export function ExperienceTab({ applicant }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { resume } = applicant;
  if (!resume.parsedData) return <NothingRead applicant={applicant} title={t('experience.none')} />;

  const month = (date?: string): string | undefined =>
    date === 'Present' ? t('experience.present') : date && format.month(date);
  const { experience, summary } = resume.parsedData;
  const entries = experience.map((role) => ({
    ...role,
    title: [role.title],
    place: [role.company, role.location],
    dates: [month(role.startDate), month(role.endDate)],
  }));
  return (
    <Stack gap="4">
      {summary !== undefined && (
        <ReadCard
          applicant={applicant}
          title={t('experience.summary')}
          fields={['summary']}
          actions={<CorrectSummary applicant={applicant} />}
        >
          <Prose>{summary}</Prose>
        </ReadCard>
      )}
      <Entries applicant={applicant} list="experience" entries={entries} />
    </Stack>
  );
}

export function EducationTab({ applicant }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { resume } = applicant;
  if (!resume.parsedData) return <NothingRead applicant={applicant} title={t('education.none')} />;

  const entries = resume.parsedData.education.map(
    ({ degree, field, institution, gpa, graduationDate, achievements }) => ({
      title: [degree, field],
      place: [institution, gpa && t('education.gpa', { gpa })],
      dates: [graduationDate && format.month(graduationDate)],
      achievements,
    }),
  );
  return (
    <Stack gap="4">
      <Entries applicant={applicant} list="education" entries={entries} />
      <Grid gap="4" templateColumns="repeat(auto-fit, minmax(min(100%, 14rem), 1fr))">
        {(['licences', 'certifications', 'languages'] as const).map((list) => (
          <NamesCard key={list} applicant={applicant} list={list} />
        ))}
      </Grid>
    </Stack>
  );
}
