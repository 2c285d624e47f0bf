import type { TimeWindow } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { wallTimeOf } from '@muster/web/scheduling';
import { Box, useNow } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { InterviewBlock, ofDay, type Block } from './block';
import { clockOf, minuteOf, type Stretch } from './layout';

const HALF_HOURS = Array.from({ length: 48 }, (_, index) => clockOf(index * 30));

const CELLS = {
  '& > [data-time]': { h: 'calc(100% / 48)' },
  '& > [data-time]:nth-of-type(even)': { borderBottomWidth: '1px', borderColor: 'border.muted' },
};
const CELLS_TO_CLICK = {
  ...CELLS,
  '& > [data-time]:hover': {
    bg: 'bg.muted',
    cursor: 'pointer',
    _after: { content: 'attr(data-label)', px: '2', fontSize: 'xs', lineHeight: '28px', color: 'fg.muted' },
  },
};

function NowLine({ date }: { date: string }): ReactNode {
  const { timeZone } = useFormat();
  const now = wallTimeOf(new Date(useNow()).toISOString(), timeZone);
  return (
    now.startsWith(date) && (
      <Box
        position="absolute"
        insetX="0"
        h="2px"
        bg="red.solid"
        pointerEvents="none"
        _before={{
          content: '""',
          position: 'absolute',
          top: '-3px',
          boxSize: '2',
          borderRadius: 'full',
          bg: 'inherit',
        }}
        style={{ top: ofDay(minuteOf(now)) }}
      />
    )
  );
}

interface Props {
  date: string;
  blocks: Block[];
  /** The rest of the day is shaded. */
  hours?: TimeWindow[];
  /** Where a block that is being dragged would land. */
  landing?: Stretch;
  onOpen(interviewId: string): void;
  /** Left out for a user who may not schedule. */
  onPick?(wallTime: string): void;
}

export function DayColumn({ date, blocks, hours, landing, onOpen, onPick }: Props): ReactNode {
  const format = useFormat();
  return (
    <Box
      role="group"
      aria-label={format.longDate(date)}
      position="relative"
      isolation="isolate"
      borderStartWidth="1px"
      bg={hours && 'bg.canvas'}
      css={onPick ? CELLS_TO_CLICK : CELLS}
    >
      {/* For the pointer. The keyboard has the page's Schedule Interview, and an interview's Move or change. */}
      {HALF_HOURS.map((time) => (
        <div
          key={time}
          data-time={time}
          data-label={format.clockTime(time)}
          onClick={onPick && (() => onPick(`${date}T${time}`))}
        />
      ))}
      {hours?.map(({ startTime, endTime }, index) => {
        const [from, to] = [minuteOf(`${date}T${startTime}`), minuteOf(`${date}T${endTime}`)];
        return (
          <Box
            key={index}
            data-hours={`${startTime}-${endTime}`}
            position="absolute"
            insetX="0"
            zIndex="-1"
            bg="bg.panel"
            style={{ top: ofDay(from), height: ofDay(to - from) }}
          />
        );
      })}
      {blocks.map((block) => (
        <InterviewBlock
          key={block.interview._id}
          block={block}
          isMovable={onPick !== undefined && block.interview.status === 'scheduled'}
          onOpen={onOpen}
        />
      ))}
      {landing && (
        <Box
          position="absolute"
          insetX="0.5"
          px="2"
          py="1"
          borderRadius="l1"
          bg="accent.solid"
          color="accent.contrast"
          boxShadow="md"
          fontSize="xs"
          fontWeight="medium"
          cursor="grabbing"
          style={{ top: ofDay(landing.from), height: ofDay(landing.to - landing.from) }}
        >
          {format.clockTime(clockOf(landing.from))}
        </Box>
      )}
      <NowLine date={date} />
    </Box>
  );
}
