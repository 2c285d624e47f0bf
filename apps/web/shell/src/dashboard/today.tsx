import { LONG_WAIT_DAYS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, Center, chakra, Flex, Grid, Link, Skeleton, Text } from '@muster/web/ui';
import { ChevronRight, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useToDos, type ToDo } from './use-to-dos';

function ToDoLink({ kind, Icon, to, total, totalIsExact, isFailure }: ToDo): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    <chakra.a
      asChild
      display="flex"
      alignItems="center"
      gap="3"
      h="full"
      px="2"
      py="1.5"
      borderRadius="l2"
      _hover={{ bg: 'bg.subtle' }}
    >
      <Link to={to}>
        <Center
          boxSize="8"
          flexShrink="0"
          borderRadius="l2"
          bg={isFailure ? 'red.subtle' : 'accent.subtle'}
          color={isFailure ? 'red.fg' : 'accent.fg'}
        >
          <Icon />
        </Center>
        <Text flex="1" minW="0" fontSize="sm">
          <chakra.span fontWeight="semibold" fontVariantNumeric="tabular-nums">
            {format.number(total) + (totalIsExact ? '' : '+')}
          </chakra.span>{' '}
          {t(`dashboard.today.${kind}`, { count: total, days: LONG_WAIT_DAYS })}
        </Text>
        <Center flexShrink="0" color="fg.subtle">
          <ChevronRight />
        </Center>
      </Link>
    </chakra.a>
  );
}

/** What needs this person. With `onlyIfAny`, it takes no room while there is nothing to say. */
export function Today({ onlyIfAny }: { onlyIfAny?: boolean }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { toDos, isLoading, unchecked, retry } = useToDos();
  const isClear = toDos.length + unchecked.length === 0;
  if (isClear && onlyIfAny) return null;

  return (
    <Card title={t('dashboard.today.title')} aside={format.day(new Date())}>
      {toDos.length > 0 && (
        <Grid
          as="ul"
          mx="-2"
          columnGap="4"
          templateColumns="repeat(auto-fill, minmax(min(19rem, 100%), 1fr))"
        >
          {toDos.map((toDo) => (
            <li key={toDo.kind}>
              <ToDoLink {...toDo} />
            </li>
          ))}
        </Grid>
      )}
      {isClear &&
        (isLoading ? (
          <Skeleton h="8" my="1.5" maxW="72" />
        ) : (
          <Flex align="center" gap="2" minH="11" fontSize="sm" color="fg.muted" _icon={{ color: 'green.fg' }}>
            <CircleCheck />
            {t('dashboard.today.clear')}
          </Flex>
        ))}
      {unchecked.length > 0 && (
        <Flex role="status" align="center" gap="2" mt="1" textStyle="detail" color="orange.fg">
          <TriangleAlert />
          <Text>
            {t('dashboard.today.unchecked', {
              parts: new Intl.ListFormat(format.locale).format(
                unchecked.map((part) => t(`dashboard.today.parts.${part}`)),
              ),
            })}
          </Text>
          <Button variant="ghost" flexShrink="0" onClick={retry}>
            {t('dashboard.today.retry')}
          </Button>
        </Flex>
      )}
    </Card>
  );
}
