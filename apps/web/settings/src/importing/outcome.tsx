import type { Import } from '@muster/contracts';
import { onApiOrigin } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, Flex, LinkButton, Notice, ProgressBar, Spinner, Stack, Text } from '@muster/web/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Figures } from './figures';
import { ProblemsCard } from './problems-card';
import { StateBadge } from './state-badge';
import { useStrings } from './strings';
import { UndoDialog } from './undo-dialog';

function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  const t = useStrings();
  return (
    <Stack gap="1.5" textStyle="detail">
      <Flex justify="space-between" gap="3">
        <Text fontWeight="medium">{label}</Text>
        <Text flexShrink="0" color="fg.muted">
          {t('progress.of', { done, total })}
        </Text>
      </Flex>
      <ProgressBar {...{ label, done, total }} />
      <Text fontSize="xs" color="fg.muted">
        {t('progress.leave')}
      </Text>
    </Stack>
  );
}

function Standing({
  run: { state, error, undo, counts, rows, processed, resumesWaiting },
}: {
  run: Import;
}): ReactNode {
  const t = useStrings();
  if (state === 'checking')
    return (
      <Flex role="status" align="center" gap="2" textStyle="detail" color="fg.muted">
        <Spinner size="xs" />
        {t('progress.checking')}
      </Flex>
    );
  if (state === 'importing')
    return <Progress label={t('progress.importing')} done={processed} total={rows} />;
  if (state === 'undoing' && undo)
    return (
      <Progress
        label={t('progress.undoing')}
        done={undo.removed + undo.kept + undo.held}
        total={counts.added}
      />
    );
  if (state === 'failed')
    return (
      <Notice role="alert" tone="error">
        {error}
      </Notice>
    );
  if (state === 'done' && resumesWaiting > 0)
    return (
      <Progress label={t('progress.reading')} done={counts.resumes - resumesWaiting} total={counts.resumes} />
    );
  return null;
}

/** An import at every time but its preview. */
export function Outcome({ run }: { run: Import }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [isUndoOpen, setUndoOpen] = useState(false);
  const { _id, fileName, state, by, createdAt, processed, counts, undo, refusedRows, problems } = run;
  const hasBegun = processed > 0 || state === 'importing';
  const mayUndo = undo
    ? state === 'undone' && undo.kept + undo.held > 0
    : state === 'importing' || counts.added > 0;

  return (
    <>
      <Card
        title={fileName || t('unnamed')}
        aside={
          <span role="status">
            <StateBadge state={state} />
          </span>
        }
        overflowWrap="anywhere"
      >
        <Stack gap="4">
          <Text mt="-1" textStyle="detail" color="fg.muted">
            {[format.dateTime(createdAt), by.name].join(' · ')}
          </Text>
          <Standing run={run} />
          {undo ? (
            <Figures
              figures={[
                [t('counts.added'), counts.added],
                [t('counts.removed'), undo.removed],
                [t('counts.kept'), undo.kept],
                [t('counts.held'), undo.held],
              ]}
            />
          ) : (
            hasBegun && (
              <Figures
                figures={(['added', 'resumes', 'known', 'refused'] as const).map((name) => [
                  t(`counts.${name}`),
                  counts[name],
                ])}
              />
            )
          )}
          <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }}>
            {state === 'done' && (
              <LinkButton variant="solid" to="/applicants">
                {t('outcome.see')}
              </LinkButton>
            )}
            {state === 'failed' && <LinkButton to="/settings/import">{t('outcome.another')}</LinkButton>}
            {refusedRows && (
              <LinkButton to={onApiOrigin(refusedRows.url)}>
                <Download />
                {t('outcome.download')}
              </LinkButton>
            )}
            {mayUndo && (
              <Button aria-haspopup="dialog" ms={{ sm: 'auto' }} onClick={() => setUndoOpen(true)}>
                {t(undo ? 'undo.rest' : state === 'importing' ? 'undo.stop' : 'undo.action')}
              </Button>
            )}
          </Flex>
          {refusedRows && (
            <Text mt="-2" fontSize="xs" color="fg.muted">
              {t('outcome.refusedHint')}
            </Text>
          )}
        </Stack>
      </Card>
      <ProblemsCard problems={problems} counts={counts} />
      <UndoDialog open={isUndoOpen} importId={_id} onClose={() => setUndoOpen(false)} />
    </>
  );
}
