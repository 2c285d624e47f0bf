import type { Import, ImportChoices, ImportPreview } from '@muster/contracts';
import { DATE_ORDERS } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  ActionButton,
  Card,
  Flex,
  Notice,
  RadioCards,
  SelectField,
  Spinner,
  Stack,
  Text,
  useUrlState,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Figures } from './figures';
import { ColumnsCard, JobsCard, StagesCard } from './mapping-cards';
import { ProblemsCard } from './problems-card';
import { SampleCard } from './sample-card';
import { useStrings } from './strings';
import { showImport, useChoices, type Choosing } from './use-choices';

function Cautions({ preview: { questions, retention, unusedFiles } }: { preview: ImportPreview }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <>
      {questions.map((question) => (
        <Notice key={question} tone="warning">
          {t(`questions.${question}`)}
        </Notice>
      ))}
      {questions.length === 0 && retention.rows > 0 && (
        <Notice tone="warning" title={t('retention.title', { count: retention.rows })}>
          {t(retention.isApplied ? 'retention.applied' : 'retention.unconfirmed', {
            date: format.date(retention.before),
          })}
        </Notice>
      )}
      {unusedFiles > 0 && <Notice tone="neutral">{t('preview.unusedFiles', { count: unusedFiles })}</Notice>}
    </>
  );
}

function FileChoices({
  preview: { table, tables, dates },
  choices,
  choose,
}: Choosing & { preview: ImportPreview }): ReactNode {
  const t = useStrings();
  return (
    <>
      {dates && (
        <RadioCards<string>
          label={t('dates.question', dates)}
          options={DATE_ORDERS.map((value) => ({
            value,
            label: t(`dates.${value}`),
            description: t(`dates.${value}Example`),
          }))}
          value={choices.dateOrder ?? dates.order ?? ''}
          onChange={(order) => choose({ dateOrder: DATE_ORDERS.find((known) => known === order) })}
        />
      )}
      {tables.length > 1 && (
        <SelectField
          label={t('preview.table')}
          hint={t('preview.tableHint')}
          options={tables.map((name) => ({ value: name, label: name }))}
          value={choices.table ?? table}
          // Another table has other columns.
          onChange={({ target }) => choose({ table: target.value, columns: [] })}
        />
      )}
    </>
  );
}

export function Preview({
  run,
  preview,
  saved,
}: {
  run: Import;
  preview: ImportPreview;
  saved: ImportChoices;
}): ReactNode {
  const t = useStrings();
  const [, setParams] = useUrlState();
  const choosing = useChoices(run, saved);
  const { expected, questions } = preview;
  const params = { importId: run._id };
  const mapping = { ...choosing, preview };
  const isAsking = questions.length > 0;

  async function discard(): Promise<void> {
    await api('DELETE /imports/:importId', { params });
    setParams({ import: undefined }, { replace: true });
    refreshAfter('applicant.import-advanced');
  }

  return (
    <>
      <Card
        title={run.fileName || t('unnamed')}
        aside={t('rows', { count: run.rows })}
        overflowWrap="anywhere"
      >
        <Stack gap="4">
          {!isAsking && (
            <Figures
              figures={[
                [t('preview.added'), expected.added],
                [t('counts.resumes'), expected.resumes],
                [t('counts.known'), expected.known],
                [t('preview.refused'), expected.refused],
              ]}
            />
          )}
          <Cautions preview={preview} />
          <FileChoices {...mapping} />
          <Flex align="center" wrap="wrap" gap="2">
            <Flex role="status" flex="1 1 16rem" align="center" gap="2" textStyle="detail" color="fg.muted">
              {choosing.isAhead && <Spinner size="xs" />}
              <Text>{t(choosing.isAhead ? 'preview.checking' : 'preview.promise')}</Text>
            </Flex>
            <ActionButton run={discard} failure={t('preview.discardFailed')}>
              {t('preview.discard')}
            </ActionButton>
            <ActionButton
              variant="solid"
              disabled={choosing.isAhead || isAsking || expected.added + expected.refused === 0}
              run={() => api('POST /imports/:importId/start', { params }).then(showImport)}
              failure={t('preview.startFailed')}
            >
              {isAsking || expected.added === 0
                ? t('preview.start')
                : t('preview.startCount', { count: expected.added })}
            </ActionButton>
          </Flex>
        </Stack>
      </Card>
      {!isAsking && <ProblemsCard problems={preview.problems} counts={expected} />}
      <SampleCard sample={preview.sample} />
      <ColumnsCard {...mapping} />
      <JobsCard {...mapping} />
      <StagesCard {...mapping} />
    </>
  );
}
