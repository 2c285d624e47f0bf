import type { BoardRecommendation, Job, JobBoard } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Badge, Button, Flex, ListRow, Stack, Text } from '@muster/web/ui';
import { useRef, type ReactNode } from 'react';
import { useDollars } from './dollars';
import { isPaidFor } from './paid';
import { Lacks, PostingBadge, PostingDetail } from './posting-state';
import { useStrings } from './strings';
import { usePublishing } from './use-publishing';

const MONEY_REASONS = ['cost-per-hire', 'spent-without-hire'];

function Reasons({ reasons }: Pick<BoardRecommendation, 'reasons'>): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const dollars = useDollars();
  const words = reasons.map(({ code, value = 0 }) =>
    t(`reasons.${code}`, { value: MONEY_REASONS.includes(code) ? dollars(value) : format.number(value) }),
  );
  return <Text>{words.join(' · ')}</Text>;
}

interface PostingRowProps {
  job: Job;
  board: JobBoard;
  advice: BoardRecommendation;
  /** For a stop that cannot be taken back. */
  onConfirmStop(): void;
}

export function PostingRow({ job, board, advice, onConfirmStop }: PostingRowProps): ReactNode {
  const t = useStrings();
  const { publish, stop, isBusy } = usePublishing(job._id);
  const posting = job.postings?.find((each) => each.board === board.id);
  const action = posting?.isChosen ? 'stop' : 'publish';
  const names = { board: board.name };
  const takeOff = (): void => (posting && isPaidFor(posting) ? onConfirmStop() : stop(board));
  const reasons = posting?.isChosen
    ? advice.reasons.filter(({ value }) => value !== undefined)
    : advice.reasons;
  const mainButton = useRef<HTMLButtonElement>(null);

  function retry(): void {
    // This button goes when the try succeeds, and would take the focus with it.
    mainButton.current?.focus();
    if (posting?.isChosen && job.status !== 'closed') publish(board);
    else stop(board);
  }

  return (
    <ListRow align="start" wrap="wrap" gap="3" py="3" _hover={{ bg: 'transparent' }}>
      <Stack flex="1 1 16rem" gap="1" minW="0">
        <Flex align="center" wrap="wrap" gap="2">
          <Text as="h3" fontWeight="medium" overflowWrap="anywhere">
            {board.name}
          </Text>
          {posting && <PostingBadge posting={posting} />}
          {!posting?.isChosen && advice.isRecommended && (
            <Badge tone="success">{t('postings.recommended')}</Badge>
          )}
          {!board.isAvailable && <Badge>{t('boards.notConfigured')}</Badge>}
        </Flex>
        {posting && <PostingDetail job={job} posting={posting} />}
        <Stack gap="1" textStyle="detail" color="fg.muted" _empty={{ display: 'none' }}>
          {reasons.length > 0 && <Reasons reasons={reasons} />}
          {!posting && board.kind === 'link' && <Text>{t('steps.post-by-hand', names)}</Text>}
          {!posting?.isChosen && advice.lacks.length > 0 && <Lacks jobId={job._id} lacks={advice.lacks} />}
        </Stack>
      </Stack>
      <Flex gap="2" wrap="wrap">
        {posting?.status === 'failed' && board.isAvailable && (
          <Button aria-label={t('postings.retryOn', names)} busy={isBusy} onClick={retry}>
            {t('postings.retry')}
          </Button>
        )}
        {job.status !== 'closed' && (board.isAvailable || action === 'stop') && (
          <Button
            ref={mainButton}
            minW="20"
            aria-label={t(`postings.${action}On`, names)}
            busy={isBusy}
            onClick={() => (action === 'stop' ? takeOff() : publish(board))}
          >
            {t(`postings.${action}`)}
          </Button>
        )}
      </Flex>
    </ListRow>
  );
}
