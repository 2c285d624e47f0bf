import type { Job } from '@muster/contracts';
import { openingsFilled } from '@muster/contracts/plain';
import { apiAllRows, useQuery } from '@muster/web/api';
import { LANGUAGE_NAMES, useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  ApplicantStatusIcon,
  Avatar,
  Box,
  Card,
  Facts,
  List,
  ListRow,
  Loaded,
  RowLink,
  RowsSkeleton,
  Text,
  TextLink,
  useStageName,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useColleagues } from '../colleagues';
import { useJobWords } from '../describe-job';
import { useApplicantTally } from '../pipeline/stages';
import { useStrings } from '../strings';
import { EditTeam } from './edit-team';

export function PipelineCounts({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const nameOf = useStageName();

  return (
    <Card
      flush
      title={t('fields.pipeline')}
      aside={<TextLink to={`/applicants/board?jobId=${job._id}`}>{t('applicants.board')}</TextLink>}
    >
      <Loaded
        query={useApplicantTally(job._id)}
        failure={t('applicants.failed')}
        skeleton={<RowsSkeleton rows={5} />}
      >
        {(tally) => (
          <List>
            {job.pipeline.map((stage) => {
              const count = tally?.byStage[stage.id] ?? 0;
              return (
                <ListRow key={stage.id} gap="2" py="2" _icon={{ color: 'fg.subtle' }}>
                  <ApplicantStatusIcon status={stage.status} />
                  <Box flex="1" minW="0">
                    <RowLink to={`/applicants?${new URLSearchParams({ jobId: job._id, stage: stage.id })}`}>
                      {nameOf(stage)}
                    </RowLink>
                  </Box>
                  <Box fontVariantNumeric="tabular-nums" color={count ? undefined : 'fg.muted'}>
                    {format.number(count)}
                  </Box>
                </ListRow>
              );
            })}
          </List>
        )}
      </Loaded>
    </Card>
  );
}

export function JobFacts({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useJobWords();
  const hires = useQuery(apiAllRows('GET /applicants', { query: { jobId: job._id, status: 'hired' } })).data;
  const { name, email, phone } = job.contactInfo ?? {};
  const openings =
    hires === undefined
      ? format.number(job.openings)
      : t('openings.hired', { hired: openingsFilled(job, hires), openings: job.openings });
  const facts = [
    { label: t('fields.location'), value: words.place(job) },
    { label: t(job.salary?.showSalary ? 'fields.salary' : 'fields.hiddenSalary'), value: words.pay(job) },
    { label: t('fields.openings'), value: openings },
    { label: t('fields.closingDate'), value: job.closingDate && format.longDate(job.closingDate) },
    { label: t('fields.experience'), value: job.experience && t(`experience.${job.experience}`) },
    { label: t('fields.education'), value: job.education && t(`education.${job.education}`) },
    { label: t('fields.language'), value: LANGUAGE_NAMES[job.language] },
    { label: t('fields.contactInfo'), value: [name, email, phone].filter(Boolean).join('\n') },
    { label: t('fields.created'), value: format.date(job.createdAt) },
  ];
  return (
    <Card title={t('detail.facts')}>
      <Facts facts={facts.filter(({ value }) => value)} />
    </Card>
  );
}

export function HiringTeam({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <Card flush title={t('fields.hiringTeam')} aside={<EditTeam job={job} />}>
      <Loaded query={useColleagues()} failure={t('team.failed')} skeleton={<RowsSkeleton rows={1} />}>
        {(colleagues) => {
          const members = colleagues.filter(({ _id }) => job.hiringTeam.includes(_id));
          return members.length === 0 ? (
            <Text p="4" color="fg.muted">
              {t('team.none')}
            </Text>
          ) : (
            <List>
              {members.map(({ _id, name, avatar, role }) => (
                <ListRow key={_id} gap="2" py="2">
                  <Avatar name={name} src={avatar} />
                  <Text flex="1" truncate>
                    {name}
                  </Text>
                  <Text textStyle="detail" color="fg.muted">
                    {common(`roles.${role}`)}
                  </Text>
                </ListRow>
              ))}
            </List>
          );
        }}
      </Loaded>
    </Card>
  );
}
