import type { BulkAction } from '@muster/contracts';
import { onApiOrigin, refreshAfter, useMutation } from '@muster/web/api';
import { useCommonStrings, useServerWords } from '@muster/web/i18n';
import {
  Box,
  Button,
  Flex,
  IconButton,
  Popover,
  ProgressBar,
  Spinner,
  Stack,
  Text,
  TextLink,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { CircleCheck, Download, TriangleAlert, Undo2, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStrings } from '../list/strings';
import { isFault, isUnderWay, undoBulk } from './bulk-actions';

function useSecondsUntil(instant: string | undefined): number | undefined {
  const [now, setNow] = useState(Date.now);
  const left =
    instant === undefined ? undefined : Math.max(0, Math.floor((Date.parse(instant) - now) / 1000));
  const isTicking = Boolean(left);
  useEffect(() => {
    if (!isTicking) return;
    const ticking = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticking);
  }, [isTicking]);
  return left;
}

function Failures({ failures }: Pick<BulkAction, 'failures'>): ReactNode {
  const t = useStrings();
  const words = useServerWords();
  const hasFaults = failures.some(isFault);
  const label = t(hasFaults ? 'bulk.failures' : 'bulk.leftOut', { count: failures.length });
  return (
    <Popover
      label={label}
      placement="top"
      w="24rem"
      trigger={<Button color={hasFaults ? 'orange.fg' : undefined}>{label}</Button>}
    >
      <Stack as="ul" gap="2" maxH="72" textStyle="detail">
        {failures.map((failure, index) => (
          <li key={index}>
            <TextLink to={`/applicants/${failure.applicantId}`} fontWeight="medium">
              {failure.name || t('bulk.unknown')}
            </TextLink>
            <Text color="fg.muted">{words.error(failure)}</Text>
          </li>
        ))}
      </Stack>
    </Popover>
  );
}

export function BulkReport({ action, onDismiss }: { action: BulkAction; onDismiss(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const { _id, kind, state, total, processed, changed, failures, canUndo, undoUntil, file } = action;
  const secondsLeft = useSecondsUntil(undoUntil);
  const undo = useMutation({
    mutationFn: () => undoBulk(_id),
    onError: (error) => toast.error(messageOf(error, t('bulk.undoFailed'))),
  });

  const seenState = useRef(state);
  useEffect(() => {
    if (seenState.current !== state) refreshAfter('applicant.tagged');
    seenState.current = state;
  }, [state]);

  const isBusy = isUnderWay(action);
  const unchanged = state === 'done' ? processed - changed - failures.length : 0;
  const summary = {
    running: t(`bulk.running.${kind}`),
    done: t(`bulk.done.${kind}`, { count: changed }),
    undoing: t('bulk.undoing'),
    undone: t('bulk.undone', { count: changed }),
  }[state];

  return (
    <Flex
      role="group"
      aria-label={summary}
      align="center"
      gap="2.5"
      w="36rem"
      py="1.5"
      ps="3.5"
      pe="1.5"
      minH="11"
      textStyle="detail"
    >
      <Flex color={isBusy ? 'fg.muted' : failures.some(isFault) ? 'orange.fg' : 'green.fg'}>
        {isBusy ? (
          <Spinner size="sm" borderWidth="1.5px" />
        ) : failures.some(isFault) ? (
          <TriangleAlert />
        ) : (
          <CircleCheck />
        )}
      </Flex>
      <Flex flex="1" minW="0" align="center" wrap="wrap" gap="2">
        <Box flex="1 1 10rem" minW="0">
          <Flex wrap="wrap" columnGap="2">
            <Text role="status" fontWeight="medium">
              {summary}
            </Text>
            <Text color="fg.muted">
              {isBusy
                ? t('progress', { done: processed, total })
                : unchanged > 0 && t('bulk.unchanged', { count: unchanged })}
            </Text>
          </Flex>
          {isBusy && <ProgressBar mt="1.5" label={summary} done={processed} total={total} />}
        </Box>
        {failures.length > 0 && <Failures failures={failures} />}
        {file && (
          <Button asChild type={undefined} variant="solid">
            <a href={onApiOrigin(file.url)} download={file.fileName}>
              <Download />
              {t('bulk.download')}
            </a>
          </Button>
        )}
        {canUndo && secondsLeft !== 0 && (
          <Button aria-label={common('undo')} busy={undo.isPending} onClick={() => undo.mutate()}>
            <Undo2 />
            {common('undo')}
            {secondsLeft !== undefined && (
              <Text as="span" color="fg.muted">
                {t('bulk.secondsLeft', { count: secondsLeft })}
              </Text>
            )}
          </Button>
        )}
      </Flex>
      {!isBusy && (
        <IconButton label={t('dismiss')} onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </Flex>
  );
}
