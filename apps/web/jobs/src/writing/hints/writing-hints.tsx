import { asPlainText } from '@muster/rich-text';
import { useCompany } from '@muster/web/session';
import { Box, Notice, Stack, Text } from '@muster/web/ui';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { JobBody } from '../job-body';
import { useStrings } from '../strings';
import { payHints, type PayHint } from './pay';
import { wordingHints } from './wording';

function PayAdvice({ gap, law, states }: PayHint): ReactNode {
  const t = useStrings();
  const duty = gap === 'benefits' ? 'benefits' : 'range';
  return (
    <li>
      <Text fontWeight="medium">{t(`hints.gaps.${gap}`)}</Text>
      <Text color="fg.muted">
        {law
          ? t(`hints.law.${law.unconfirmed ? 'unconfirmed' : duty}`, { state: law.state })
          : t(`hints.remote.${duty}`, { states: states.join(', ') })}{' '}
        {law?.staff && law.staff > 1 ? t('hints.staff', { staff: law.staff }) : null}
      </Text>
    </li>
  );
}

/** Advice only: nothing here stops a job from being saved. */
export function WritingHints({ job }: { job: JobBody }): ReactNode {
  const t = useStrings();
  const { size } = useCompany();
  const { title, description = '', requirements, responsibilities, benefits, skills } = job;
  const lists = useDeferredValue([requirements, responsibilities, benefits, skills].flat().join('\n'));
  const html = useDeferredValue(description);
  const text = useMemo(() => [title, asPlainText(html), lists].join('\n'), [title, html, lists]);
  const wording = useMemo(() => wordingHints(text), [text]);
  const pay = payHints(job, text, size);
  if (wording.length + pay.length === 0) return null;

  return (
    <Notice as="section" aria-label={t('hints.title')} tone="info" title={t('hints.title')}>
      <Stack as="ul" gap="2" my="2">
        {wording.map(({ concern, phrase, better }) => (
          <li key={phrase}>
            <Text fontWeight="medium">{t(`hints.concerns.${concern}`, { phrase })}</Text>
            <Text color="fg.muted">{t('hints.better', { better })}</Text>
          </li>
        ))}
        {pay.map((hint) => (
          <PayAdvice key={hint.gap} {...hint} />
        ))}
      </Stack>
      <Box color="fg.muted" textStyle="xs">
        {t('hints.adviceOnly')}
      </Box>
    </Notice>
  );
}
