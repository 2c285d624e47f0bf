import { useFormat } from '@muster/web/i18n';
import { Box, Button, Card, EmptyState, Flex, LinkButton, Text } from '@muster/web/ui';
import { ArrowLeft, CheckCheck, Inbox, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reviewer } from './reviewer';
import { outcomesOf, runOf, type Run } from './run';
import { useStrings } from './strings';

export function Ending({ run, reviewer, list }: { run: Run; reviewer: Reviewer; list: string }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const outcomes = outcomesOf(run);
  const { skipped } = outcomes;
  const toList = (
    <LinkButton to={list} variant={skipped.length > 0 ? 'outline' : 'solid'}>
      {t('toList')}
    </LinkButton>
  );

  if (run.ids.length === 0)
    return (
      <Card flush>
        <EmptyState icon={<Inbox />} title={t('nobody')} description={t('nobodyAdvice')} py="20">
          {toList}
        </EmptyState>
      </Card>
    );
  return (
    <Card flush>
      <EmptyState icon={<CheckCheck />} title={t('done')} pt="16" pb="0" />
      <Flex
        as="dl"
        justify="center"
        mt="6"
        mx="4"
        textAlign="center"
        css={{ '& > * + *': { borderStartWidth: '1px' } }}
      >
        {(['advanced', 'rejected', 'skipped'] as const).map((outcome) => (
          <Flex key={outcome} direction="column-reverse" justify="start" flex="0 1 9rem" minW="0">
            <Text as="dt" textStyle="detail" color="fg.muted">
              {t(`outcomes.${outcome}`)}
            </Text>
            <Box as="dd" textStyle="title">
              {format.number(outcomes[outcome].length)}
            </Box>
          </Flex>
        ))}
      </Flex>
      <Flex justify="center" wrap="wrap" gap="2" mt="8" px="4">
        {skipped.length > 0 && (
          <Button variant="solid" onClick={() => reviewer.restart(runOf(skipped))}>
            {t('reviewSkipped')}
          </Button>
        )}
        {toList}
      </Flex>
      <Flex justify="center" wrap="wrap" gap="1" mt="3" mb="14">
        <Button variant="ghost" aria-keyshortcuts="ArrowLeft" onClick={() => reviewer.send({ type: 'back' })}>
          <ArrowLeft />
          {t('back')}
        </Button>
        {run.decisions.some(({ final }) => !final) && (
          <Button variant="ghost" aria-keyshortcuts="U" onClick={() => reviewer.send({ type: 'undo' })}>
            <Undo2 />
            {t('undo')}
          </Button>
        )}
      </Flex>
    </Card>
  );
}
