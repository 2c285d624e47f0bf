import type { AiCriteria } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Button, Flex, Notice, Stack, Text, useErrorMessage } from '@muster/web/ui';
import { ListChecks, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { JobBody } from '../job-body';
import { useStrings } from '../strings';
import { offersOf, skillsLeftOut, withOffers, type Offer } from './offers';

const GROUPS = [
  { name: 'required', kinds: ['required'] },
  { name: 'preferred', kinds: ['preferred'] },
  { name: 'background', kinds: ['minYears', 'preferredYears', 'level', 'field'] },
] as const;

interface Props {
  job(): JobBody;
  criteria: AiCriteria;
  onChange(criteria: AiCriteria): void;
}

export function CriteriaSuggestions({ job, criteria, onChange }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const errorMessage = useErrorMessage();
  const root = useRef<HTMLDivElement>(null);
  const reading = useMutation({
    mutationFn: (body: JobBody) => api('POST /jobs/suggest-criteria', { body }),
  });
  const suggest = (): void => reading.mutate(job());
  const offers = reading.data ? offersOf(reading.data.data, criteria) : [];
  const leftOut = skillsLeftOut(reading.variables?.skills ?? [], criteria);

  /** The pressed button goes, so the focus moves to a neighbour first. */
  function accept(accepted: Offer[], pressed: HTMLButtonElement): void {
    const buttons = [...(root.current?.querySelectorAll('button') ?? [])];
    const at = buttons.indexOf(pressed);
    (accepted.length < offers.length ? (buttons[at + 1] ?? buttons[at - 1]) : buttons[0])?.focus();
    onChange(withOffers(criteria, accepted));
  }

  function nameOf(offer: Offer): string {
    if (offer.kind === 'level') return t(`criteria.levels.${offer.value}`);
    if (offer.kind === 'minYears' || offer.kind === 'preferredYears')
      return t(`criteria.${offer.kind}`, { count: offer.value });
    return offer.kind === 'field' ? t('criteria.field', { field: offer.value }) : String(offer.value);
  }

  return (
    <Stack ref={root} gap="3">
      <Flex gap="2" wrap="wrap" align="center">
        <Button busy={reading.isPending} onClick={suggest}>
          {!reading.isPending && <ListChecks />}
          {t('criteria.suggest')}
        </Button>
        {offers.length > 1 && (
          <Button onClick={({ currentTarget }) => accept(offers, currentTarget)}>
            {t('criteria.acceptAll')}
          </Button>
        )}
        <Text role="status" textStyle="detail" color="fg.muted">
          {reading.data &&
            (offers.length > 0 ? t('criteria.found', { count: offers.length }) : t('criteria.none'))}
        </Text>
      </Flex>
      {reading.isError && (
        <Notice tone="error" role="alert" actions={<Button onClick={suggest}>{common('retry')}</Button>}>
          {errorMessage(reading.error, t('criteria.failed'))}
        </Notice>
      )}
      {GROUPS.map(({ name, kinds }) => {
        const shown = offers.filter(({ kind }) => kinds.some((other) => other === kind));
        if (shown.length === 0) return null;
        return (
          <Box key={name} role="group" aria-label={t(`criteria.groups.${name}`)}>
            <Text textStyle="detail" color="fg.muted" mb="1">
              {t(`criteria.groups.${name}`)}
            </Text>
            <Flex gap="1.5" wrap="wrap">
              {shown.map((offer) => (
                <Button
                  key={`${offer.kind} ${offer.value}`}
                  aria-label={t('criteria.accept', { name: nameOf(offer) })}
                  h="auto"
                  minH="7"
                  maxW="full"
                  px="2"
                  borderStyle="dashed"
                  fontWeight="normal"
                  whiteSpace="normal"
                  textAlign="start"
                  onClick={({ currentTarget }) => accept([offer], currentTarget)}
                >
                  <Plus />
                  {nameOf(offer)}
                </Button>
              ))}
            </Flex>
          </Box>
        );
      })}
      {leftOut.length > 0 && (
        <Notice tone="warning">{t('criteria.leftOut', { skills: leftOut.join(', ') })}</Notice>
      )}
    </Stack>
  );
}
