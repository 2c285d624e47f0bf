import { apiQuery, useQuery } from '@muster/web/api';
import { Box, Button, chakra, Kbd, Text, useRejectionReasonName } from '@muster/web/ui';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { NotifyChoice } from '../moving/notify-choice';
import type { Command } from './reviewer';
import { useStrings } from './strings';

const DIGITS = 10;
const REPEAT_KEY = 'R';
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

export interface Reason {
  id: string;
  label: string;
}

/** The first is "no reason", so that a rejection works even if the company's list does not arrive. */
export function useReasons(): Reason[] {
  const t = useStrings();
  const nameOf = useRejectionReasonName();
  const reasons = useQuery(apiQuery('GET /rejection-settings')).data?.data.reasons ?? [];
  return [
    { id: '', label: t('noReason') },
    ...reasons.map((reason) => ({ id: reason.id, label: nameOf(reason) })),
  ];
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
}

/** Not a dialog: the resume stays readable, and the next key counts even before this is drawn. */
export function ReasonPicker({
  reasons,
  lastReason,
  send,
  ...mail
}: {
  applicantId?: string;
  reasons: Reason[];
  lastReason: string;
  notify: boolean | undefined;
  send(command: Command): void;
}): ReactNode {
  const t = useStrings();
  const last = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    last.current?.focus({ preventScroll: true });
    return () => before?.focus({ preventScroll: true });
  }, []);

  return (
    <Box
      role="group"
      aria-label={t('reason')}
      maxH="70dvh"
      overflowY="auto"
      p="1"
      borderWidth="1px"
      borderColor="border.emphasized"
      borderRadius="l2"
      bg="bg.panel"
      boxShadow="lg"
      onKeyDown={moveFocus}
    >
      <Text px="2" py="1" fontSize="xs" fontWeight="medium" color="fg.muted">
        {t('reason')}
      </Text>
      {reasons.map(({ id, label }, index) => (
        <Button
          key={id}
          ref={id === lastReason ? last : undefined}
          variant="ghost"
          w="full"
          h="auto"
          minH={{ base: '10', md: '8' }}
          px="2"
          color="fg"
          fontWeight="normal"
          whiteSpace="normal"
          outlineOffset="-2px"
          aria-keyshortcuts={index < DIGITS ? String(index) : undefined}
          onClick={() => send({ type: 'confirm', reason: id })}
        >
          <chakra.span flex="1" minW="0" textAlign="start">
            {label}
          </chakra.span>
          {id === lastReason && (
            <Kbd aria-hidden hideBelow="md">
              {REPEAT_KEY}
            </Kbd>
          )}
          {index < DIGITS && (
            <Kbd aria-hidden hideBelow="md">
              {index}
            </Kbd>
          )}
        </Button>
      ))}
      <Box mt="1" px="2" py="1" borderTopWidth="1px">
        <NotifyChoice {...mail} onChange={(notify) => send({ type: 'mail', notify })} />
      </Box>
      <Text hideBelow="md" mt="1" px="2" pt="1.5" pb="1" borderTopWidth="1px" fontSize="xs" color="fg.muted">
        {t('reasonKeys')}
      </Text>
    </Box>
  );
}
