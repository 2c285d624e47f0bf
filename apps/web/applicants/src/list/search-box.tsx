import { SEARCH_FAULTS, type SearchFault } from '@muster/contracts/plain';
import { ApiError } from '@muster/web/api';
import { Box, chakra, Flex, Grid, IconButton, Popover, SearchField, Text } from '@muster/web/ui';
import { CircleAlert, CircleHelp } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { Marked } from './marked';
import { useStrings } from './strings';
import { useFilters } from './use-filters';

const HELP = ['prefix', 'phrase', 'or', 'not', 'brackets', 'field'] as const;
const EXCERPT = 30;

interface Fault {
  kind: SearchFault;
  /** Counted from 1. */
  character: number;
}

export function faultOf(error: unknown): Fault | undefined {
  const issue = error instanceof ApiError && error.code === 'SEARCH_INVALID' ? error.issues[0] : undefined;
  const kind = SEARCH_FAULTS.find((fault) => issue?.path === `search.${fault}`);
  return kind && { kind, character: issue?.limit ?? 1 };
}

export function SearchFaultLine({ fault: { kind, character } }: { fault: Fault }): ReactNode {
  const t = useStrings();
  const [{ search = '' }] = useFilters();
  const from = Math.max(0, character - EXCERPT);
  const start = character - 1 - from;
  const text = search.slice(from, character + EXCERPT);
  const length = /^(AND|OR|NOT)/.exec(text.slice(start))?.[0].length ?? 1;
  return (
    <Flex role="alert" align="center" wrap="wrap" columnGap="2" color="fg.error" textStyle="detail">
      <CircleAlert />
      <Text flex="1 1 12rem" maxW="fit-content">
        {t(`faults.${kind}`, { character })}
      </Text>
      <chakra.code
        aria-hidden
        minW="0"
        color="fg.muted"
        fontSize="xs"
        css={{ '& mark': { px: '0.5', bg: 'red.muted', color: 'fg', borderRadius: 'xs' } }}
      >
        <Marked match={{ field: 'resume', text, spans: [{ start, end: start + length }] }} />
      </chakra.code>
    </Flex>
  );
}

export function SearchBox(): ReactNode {
  const t = useStrings();
  const [{ search = '' }, setFilters] = useFilters();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent): void {
      if (
        event.key !== '/' ||
        (event.target as Element).closest('input:not([type=checkbox]), textarea, select, [role=dialog]')
      )
        return;
      event.preventDefault();
      box.current?.querySelector('input')?.focus();
    }
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  return (
    <Box
      ref={box}
      position="relative"
      flex={{ base: '1 1 100%', md: '1 1 15rem' }}
      css={{ '& input': { pe: '8' } }}
    >
      <SearchField
        label={t('search')}
        placeholder={t('searchPlaceholder')}
        value={search}
        onSearch={(text) => setFilters({ search: text }, { replace: true })}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          document.querySelector<HTMLElement>('tr[data-row] a[tabindex="0"]')?.focus();
        }}
      />
      <Popover
        label={t('help.title')}
        placement="bottom-end"
        w="26rem"
        trigger={
          <IconButton label={t('help.title')} position="absolute" top="0.5" insetEnd="0.5" h="7" minW="7">
            <CircleHelp />
          </IconButton>
        }
      >
        <Text textStyle="detail" color="fg.muted">
          {t('help.lead')}
        </Text>
        <Grid
          as="dl"
          mt="2.5"
          templateColumns="auto 1fr"
          columnGap="3"
          rowGap="1.5"
          alignItems="baseline"
          textStyle="detail"
        >
          {HELP.map((topic) => (
            <Fragment key={topic}>
              <dt>
                <chakra.code px="1" py="0.5" borderRadius="sm" bg="bg.muted" fontSize="xs">
                  {t(`help.${topic}.example`)}
                </chakra.code>
              </dt>
              <dd>{t(`help.${topic}.meaning`)}</dd>
            </Fragment>
          ))}
        </Grid>
      </Popover>
    </Box>
  );
}
