import type { Answer } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { userStorage } from '@muster/web/session';
import {
  Badge,
  Box,
  Button,
  Card,
  chakra,
  EmptyState,
  Flex,
  List,
  ListRow,
  Stack,
  Text,
  TextLink,
} from '@muster/web/ui';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKept } from './kept';
import { CODE } from './parts';
import { useStrings } from './strings';
import { useExchangeText } from './use-exchange-text';

const STORED_AS = 'indeed-test-log';
const MAX_ENTRIES = 50;

interface Entry {
  at: string;
  postUrl: string;
  result?: Answer<'POST /indeed/test-application'>['result'];
  /** Why Muster sent nothing. */
  refusal?: string;
}

function storedEntries(): Entry[] {
  const stored = userStorage.get(STORED_AS);
  return Array.isArray(stored) ? (stored as Entry[]) : [];
}

export function useSendLog(): { entries: Entry[]; add(entry: Omit<Entry, 'at'>): void; clear(): void } {
  const [kept, keep] = useKept<Entry[] | undefined>('log', undefined);
  const entries = kept ?? storedEntries();
  function replace(next: Entry[]): void {
    userStorage.set(STORED_AS, next);
    keep(next);
  }
  return {
    entries,
    add: (entry) => replace([{ ...entry, at: new Date().toISOString() }, ...entries].slice(0, MAX_ENTRIES)),
    clear: () => replace([]),
  };
}

function Row({ at, postUrl, result, refusal }: Entry): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const exchangeText = useExchangeText();
  return (
    <ListRow display="block" textStyle="detail">
      <Flex gap="2" align="center" wrap="wrap">
        <Badge tone={result?.delivered ? 'success' : 'error'}>
          {t(result?.delivered ? 'log.success' : 'log.error')}
        </Badge>
        {result && <Text>{exchangeText(result)}</Text>}
        <Text ms="auto" color="fg.muted">
          {format.dateTime(at)}
        </Text>
      </Flex>
      <Stack gap="1" mt="1.5">
        <Text truncate color="fg.muted" title={postUrl}>
          {postUrl}
        </Text>
        {refusal && <Text overflowWrap="anywhere">{refusal}</Text>}
        {result?.response && (
          <Text {...CODE} lineClamp="4" title={result.response}>
            {result.response}
          </Text>
        )}
        {result && result.conversions.length > 0 && (
          <Text>
            {t('log.converted', {
              fields: result.conversions.map(({ from, to }) => `${from} → ${to}`).join(', '),
            })}
          </Text>
        )}
        {result && (
          <Box color="fg.muted">
            {t(`log.signed.${result.signedWith}`)} <chakra.span {...CODE}>{result.signature}</chakra.span>
          </Box>
        )}
        {result?.delivered && result.isOwnAddress && (
          <TextLink to="/applicants?sort=-createdAt" alignSelf="start" minH="6">
            {t('log.applicants')}
          </TextLink>
        )}
      </Stack>
    </ListRow>
  );
}

export function SendLog({ entries, onClear }: { entries: Entry[]; onClear(): void }): ReactNode {
  const t = useStrings();
  const clear = (
    <Button variant="ghost" my="-1" disabled={entries.length === 0} onClick={onClear}>
      {t('log.clear')}
    </Button>
  );
  return (
    <Card flush title={t('log.title')} aside={clear}>
      <Box
        role="log"
        aria-label={t('log.title')}
        tabIndex={0}
        maxH="26rem"
        overflowY="auto"
        outlineOffset="-2px"
      >
        {entries.length === 0 ? (
          <EmptyState icon={<ScrollText />} title={t('log.none')} description={t('log.first')} />
        ) : (
          <List>
            {entries.map((entry) => (
              <Row key={entry.at} {...entry} />
            ))}
          </List>
        )}
      </Box>
    </Card>
  );
}
