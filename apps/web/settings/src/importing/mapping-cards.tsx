import type { ImportPreview } from '@muster/contracts';
import { APPLICANT_STATUSES, IMPORT_FIELDS } from '@muster/contracts/plain';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, ListRow, oneOf, Select, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { RowsCard } from './rows-card';
import { useStrings } from './strings';
import type { Choosing } from './use-choices';

type MappingProps = Choosing & { preview: ImportPreview };

const NEW_JOB = 'new';

interface MappingRowProps {
  name: string;
  about: string;
  label: string;
  options: { value: string; label: string }[];
  value: string;
  onChange(value: string): void;
}

function MappingRow({ name, about, label, options, value, onChange }: MappingRowProps): ReactNode {
  return (
    <ListRow flexWrap="wrap" rowGap="1.5">
      <Box flex="1 1 14rem" minW="0">
        <Text fontWeight="medium">{name}</Text>
        <Text truncate fontSize="xs" color="fg.muted">
          {about}
        </Text>
      </Box>
      <Select
        aria-label={label}
        root={{ w: { base: 'full', sm: '72' } }}
        {...{ options, value }}
        onChange={({ target }) => onChange(target.value)}
      />
    </ListRow>
  );
}

export function ColumnsCard({ preview, choices, isAhead, choose }: MappingProps): ReactNode {
  const t = useStrings();
  const options = IMPORT_FIELDS.map((value) => ({ value, label: t(`fields.${value}`) }));
  return (
    <RowsCard title={t('columns.title')} lead={t('columns.lead')} rows={preview.columns} first={30}>
      {({ letter, heading, field, examples }) => (
        <MappingRow
          key={letter}
          name={heading}
          about={examples.join(' · ') || t('columns.empty')}
          label={t('columns.label', { name: heading })}
          options={options}
          value={(isAhead && choices.columns.find(({ column }) => column === letter)?.field) || field}
          onChange={(value) =>
            choose({
              columns: [
                ...choices.columns.filter(({ column }) => column !== letter),
                { column: letter, field: oneOf(IMPORT_FIELDS, value) ?? field },
              ],
            })
          }
        />
      )}
    </RowsCard>
  );
}

export function JobsCard({ preview, choices, isAhead, choose }: MappingProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { data: jobs = [] } = useQuery(apiAllRows('GET /jobs'));
  const existing = jobs.map(({ _id, title, status }) => ({
    value: _id,
    label: `${title} (${common(`jobStatus.${status}`)})`,
  }));
  return (
    <RowsCard title={t('jobs.title')} lead={t('jobs.lead')} rows={preview.jobs} first={10}>
      {({ name, rows, title, jobId }) => {
        const chosen = choices.jobs.find((choice) => choice.name === name)?.job;
        const others = choices.jobs.filter((choice) => choice.name !== name);
        const isChosenJob = existing.some(({ value }) => value === chosen);
        const value = isAhead && isChosenJob ? chosen : jobId;
        // Without a choice, the row goes back to what its name gives.
        const unchosen = isChosenJob ? t('jobs.byName') : jobId ? undefined : t('jobs.create', { title });
        return (
          <MappingRow
            key={name}
            name={name || t('jobs.none')}
            about={t('rows', { count: rows })}
            label={t('jobs.label', { name: name || t('jobs.none') })}
            options={[
              ...(unchosen ? [{ value: NEW_JOB, label: unchosen }] : []),
              ...(jobId && !existing.some((job) => job.value === jobId)
                ? [{ value: jobId, label: title }]
                : []),
              ...existing,
            ]}
            value={value ?? NEW_JOB}
            onChange={(job) => choose({ jobs: job === NEW_JOB ? others : [...others, { name, job }] })}
          />
        );
      }}
    </RowsCard>
  );
}

export function StagesCard({ preview, choices, isAhead, choose }: MappingProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const valueOf = ({ status, keepsName }: { status: string; keepsName: boolean }): string =>
    `${status} ${keepsName}`;
  const ways = [false, true].flatMap((keepsName) =>
    APPLICANT_STATUSES.map((status) => ({ status, keepsName })),
  );
  const options = ways.map((way) => {
    const status = common(`applicantStatus.${way.status}`);
    return { value: valueOf(way), label: way.keepsName ? t('stages.own', { status }) : status };
  });
  return (
    <RowsCard title={t('stages.title')} lead={t('stages.lead')} rows={preview.stages} first={12}>
      {({ name, rows, isNew, ...planned }) => (
        <MappingRow
          key={name}
          name={name}
          about={[t('rows', { count: rows }), isNew && t('stages.added')].filter(Boolean).join(' · ')}
          label={t('stages.label', { name })}
          options={options}
          value={valueOf((isAhead && choices.stages.find((choice) => choice.name === name)) || planned)}
          onChange={(value) =>
            choose({
              stages: [
                ...choices.stages.filter((choice) => choice.name !== name),
                { name, ...(ways.find((way) => valueOf(way) === value) ?? planned) },
              ],
            })
          }
        />
      )}
    </RowsCard>
  );
}
