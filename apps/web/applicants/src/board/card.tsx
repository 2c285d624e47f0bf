import { useDraggable } from '@dnd-kit/core';
import type { ApplicantRow, Stage } from '@muster/contracts';
import { HOUR_MS } from '@muster/time';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { subjectOf, type Scheduling } from '@muster/web/scheduling';
import { Box, chakra, Flex, IconButton, Score, Text, TextLink, useNow } from '@muster/web/ui';
import { ArrowRightLeft, CalendarPlus, Clock, GripVertical } from 'lucide-react';
import { memo, type KeyboardEvent, type ReactNode } from 'react';
import { MoveMenu } from './move-menu';
import { TestBadge } from '../source';
import { useStrings } from './strings';
import type { MoveTo } from './use-own-moves';

const UNSCORED = {
  processing: 'reading',
  failed: 'unreadable',
  none: 'noResume',
  completed: 'none',
} as const;
const CONTROL = { h: '6', minW: '6' } as const;

export const KEYS_HELP_ID = 'board-keys';

const OUT_OF_THE_RUNNING = ['hired', 'rejected', 'withdrawn'];

export interface CardActions extends Pick<Scheduling, 'schedule'> {
  pipeline: Stage[];
  moveTo: MoveTo;
  pickUp(row: ApplicantRow): void;
}

function TimeInStage({ since }: { since: string }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const hours = useNow((now) => Math.floor((now - Date.parse(since)) / HOUR_MS));
  return (
    <time dateTime={since} title={t('since', { date: format.dateTime(since) })}>
      {hours >= 24
        ? t('days', { count: Math.floor(hours / 24) })
        : hours >= 1
          ? t('hours', { count: hours })
          : t('justIn')}
    </time>
  );
}

/** Without `actions`, it is only the picture of a card that is being carried. */
export const CardFace = memo(function CardFace({
  row,
  actions,
  tabIndex,
}: {
  row: ApplicantRow;
  actions?: CardActions;
  tabIndex?: number;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const name = common('fullName', row.personalInfo).trim();
  const score = row.aiEvaluation?.overallScore;

  function pickUpBySpace(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) actions?.pickUp(row);
  }

  return (
    <Box
      px="3"
      pt="2"
      pb="1.5"
      borderWidth="1px"
      borderColor={actions ? undefined : 'accent.solid'}
      borderRadius="l2"
      bg="bg.panel"
      boxShadow={actions ? undefined : 'lg'}
      cursor={actions ? 'grab' : 'grabbing'}
      _hover={actions && { borderColor: 'border.emphasized' }}
    >
      <Flex align="center" justify="space-between" gap="2" minH="8">
        {actions ? (
          <TextLink
            to={`/applicants/${row._id}`}
            title={name}
            color="fg"
            fontWeight="medium"
            lineHeight="24px"
            truncate
            draggable={false}
            tabIndex={tabIndex}
            aria-describedby={KEYS_HELP_ID}
            onKeyDown={pickUpBySpace}
          >
            {name}
          </TextLink>
        ) : (
          <Text fontWeight="medium" truncate>
            {name}
          </Text>
        )}
        {score && <Score value={score.value} />}
      </Flex>
      <Text
        lineClamp="3"
        mt="0.5"
        fontSize="xs"
        lineHeight="17px"
        color="fg.muted"
        title={score && `${score.reasoning}\n${score.calculationMethod}`}
      >
        {score?.reasoning ?? common(`score.${UNSCORED[row.resume.parseStatus.status]}`)}
      </Text>
      <TestBadge applicant={row} />
      {row.status.awaitingConfirmation && (
        <Text mt="1" fontSize="xs" color="orange.fg">
          {common('awaitingConfirmation')}
        </Text>
      )}
      <Flex
        align="center"
        gap="1"
        h="6"
        mt="1"
        me="-1.5"
        fontSize="xs"
        color="fg.muted"
        _icon={{ boxSize: '3.5!' }}
      >
        <Clock />
        <chakra.span flex="1" truncate>
          <TimeInStage since={row.status.since} />
        </chakra.span>
        {actions && (
          <>
            <IconButton
              label={t('pickUp', { name })}
              {...CONTROL}
              cursor="grab"
              tabIndex={tabIndex}
              aria-describedby={KEYS_HELP_ID}
              onKeyDown={pickUpBySpace}
              onKeyUp={(event) => event.key === ' ' && event.preventDefault()}
              onClick={() => actions.pickUp(row)}
            >
              <GripVertical />
            </IconButton>
            {!OUT_OF_THE_RUNNING.includes(row.status.current) && (
              <IconButton
                label={t('schedule', { name })}
                {...CONTROL}
                aria-haspopup="dialog"
                tabIndex={tabIndex}
                onClick={() => actions.schedule({ subject: subjectOf(row) })}
              >
                <CalendarPlus />
              </IconButton>
            )}
            <Box
              data-menu
              display="flex"
              onMouseDown={(event) => event.stopPropagation()}
              onTouchStart={(event) => event.stopPropagation()}
            >
              <MoveMenu
                row={row}
                pipeline={actions.pipeline}
                moveTo={actions.moveTo}
                trigger={
                  <IconButton label={t('move', { name })} {...CONTROL} tabIndex={tabIndex}>
                    <ArrowRightLeft />
                  </IconButton>
                }
              />
            </Box>
          </>
        )}
      </Flex>
    </Box>
  );
});

/** Thin, because every card's hook runs again as a drag passes from column to column. */
export function Card({
  isCarried,
  ...face
}: {
  row: ApplicantRow;
  actions: CardActions;
  tabIndex: number;
  isCarried: boolean;
}): ReactNode {
  const { row } = face;
  const { setNodeRef, listeners } = useDraggable({ id: `${row.status.stage.id} ${row._id}`, data: { row } });
  return (
    <div
      ref={setNodeRef}
      {...listeners}
      style={{
        filter: isCarried ? 'opacity(0.45)' : undefined,
        touchAction: 'manipulation',
        userSelect: 'none',
        WebkitTouchCallout: 'none',
      }}
    >
      <CardFace {...face} />
    </div>
  );
}
