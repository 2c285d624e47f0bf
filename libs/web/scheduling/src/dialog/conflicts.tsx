import type { Conflict } from '@muster/contracts';
import { needsOverride } from '@muster/contracts/plain';
import { DAY_MS } from '@muster/time';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, Button, Checkbox, Notice, Text, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';
import type { ConflictCheck } from './use-conflicts';

function Line({ conflict: { kind, interviewer, startsAt, endsAt } }: { conflict: Conflict }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { span } = useTimeWords();
  const text = t(`conflicts.kinds.${kind}`, { name: interviewer?.name ?? '' });
  if (!startsAt || !endsAt) return <li>{text}</li>;
  const when =
    Date.parse(endsAt) - Date.parse(startsAt) >= DAY_MS
      ? `${format.dateTime(startsAt)} – ${format.dateTime(endsAt)}`
      : span(startsAt, endsAt);
  return <li>{t('conflicts.during', { text, when })}</li>;
}

function Verdict({ check, isPool }: { check: ConflictCheck; isPool: boolean }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const { found, error } = check;
  if (error)
    return (
      <Notice
        tone="error"
        title={t('conflicts.failed')}
        actions={<Button onClick={check.retry}>{common('retry')}</Button>}
      >
        {messageOf(error, '')}
      </Notice>
    );
  if (!found) return null;

  const { conflicts, interviewers } = found;
  const chosen = isPool && <Text>{t('conflicts.chosen', { name: interviewers[0]?.name })}</Text>;
  if (conflicts.length === 0)
    return (
      <Notice tone="success">
        {t('conflicts.none')}
        {chosen}
      </Notice>
    );
  const isBlocked = conflicts.some(needsOverride);
  return (
    <Notice tone={isBlocked ? 'warning' : 'info'} title={isBlocked ? t('conflicts.title') : undefined}>
      <ul>
        {conflicts.map((conflict, index) => (
          <Line key={index} conflict={conflict} />
        ))}
      </ul>
      {chosen}
      {check.isOverridable && (
        <Checkbox
          mt="1.5"
          fontWeight="medium"
          label={t('conflicts.override')}
          checked={check.isOverridden}
          onChange={check.setOverridden}
        />
      )}
    </Notice>
  );
}

export function Conflicts(props: { check: ConflictCheck; isPool: boolean }): ReactNode {
  // Never `display: none`, under which a screen reader would miss the first verdict.
  return (
    <Box aria-live="polite" _empty={{ mt: '-4' }}>
      <Verdict {...props} />
    </Box>
  );
}
