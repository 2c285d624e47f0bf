import { useDraggable } from '@dnd-kit/core';
import type { Interview } from '@muster/contracts';
import { useTimeWords } from '@muster/web/scheduling';
import { chakra } from '@muster/web/ui';
import type { CSSProperties, ReactNode } from 'react';
import { ChipIcon, InterviewChip } from '../interview-chip';
import { DAY_MINUTES, type Placed, type Stretch } from './layout';

/** An interview, or the part of one that falls on a date. */
export type Block = Placed<Stretch & { interview: Interview; date: string }>;

const MINUTES_FOR_TWO_LINES = 40;
const MINUTES_FOR_THREE_LINES = 60;

export const ofDay = (minutes: number): string => `${(minutes / DAY_MINUTES) * 100}%`;

const placeOf = ({ from, to, lane, lanes }: Block): CSSProperties => ({
  top: `calc(${ofDay(from)} + 1px)`,
  height: `calc(${ofDay(to - from)} - 2px)`,
  left: `calc((100% - 8px) * ${lane / lanes} + 2px)`,
  width: `calc((100% - 8px) / ${lanes} - 2px)`,
});

interface Props {
  block: Block;
  isMovable: boolean;
  onOpen(interviewId: string): void;
}

export function InterviewBlock({ block, isMovable, onOpen }: Props): ReactNode {
  const { span } = useTimeWords();
  const { interview, date, from, to } = block;
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: `${interview._id} ${date}`,
    data: { block },
    disabled: !isMovable,
  });
  return (
    <InterviewChip
      ref={setNodeRef}
      {...listeners}
      interview={interview}
      position="absolute"
      display="flex"
      flexDirection="column"
      py="1"
      opacity={isDragging ? 0.45 : undefined}
      userSelect="none"
      touchAction="manipulation"
      style={placeOf(block)}
      onClick={() => onOpen(interview._id)}
    >
      <chakra.span display="flex" alignItems="center" gap="1" w="full" flexShrink="0">
        <ChipIcon interview={interview} orType={block.lanes === 1} />
        <chakra.span truncate fontWeight="medium" color="fg">
          {interview.applicantName}
        </chakra.span>
      </chakra.span>
      {[
        to - from >= MINUTES_FOR_TWO_LINES && span(interview.startTime, interview.endTime),
        to - from >= MINUTES_FOR_THREE_LINES && interview.jobTitle,
      ].map(
        (line, index) =>
          line && (
            <chakra.span key={index} w="full" flexShrink="0" truncate>
              {line}
            </chakra.span>
          ),
      )}
    </InterviewChip>
  );
}
