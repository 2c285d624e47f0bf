import {
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type DndContextProps,
  type DragMoveEvent,
} from '@dnd-kit/core';
import type { Interview } from '@muster/contracts';
import { useState, type RefObject } from 'react';
import type { Block } from './block';
import { clockOf, DAY_MINUTES, type Stretch } from './layout';

const STEP_MINUTES = 15;
const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

// The library's own announcements are in English, and only a pointer drags here.
const silent = (): undefined => undefined;
const UNANNOUNCED = {
  screenReaderInstructions: { draggable: '' },
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

type Landing = Stretch & { date: string };

const within = (value: number, highest: number): number => Math.max(0, Math.min(value, highest));

/** Follows a block across `grid`, which holds a column for each date. */
export function useDragging(
  dates: string[],
  grid: RefObject<HTMLElement | null>,
  onDrop: (interview: Interview, wallTime: string) => void,
): [DndContextProps, Landing | undefined] {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const [landing, setLanding] = useState<Landing>();

  function follow({ active, delta }: DragMoveEvent): [Block, Landing] | [] {
    const block = active.data.current?.['block'] as Block | undefined;
    if (!block || !grid.current) return [];
    const { offsetWidth, offsetHeight } = grid.current;
    const column = dates.indexOf(block.date) + Math.round((delta.x / offsetWidth) * dates.length);
    const steps = Math.round((block.from + (delta.y / offsetHeight) * DAY_MINUTES) / STEP_MINUTES);
    const from = within(steps * STEP_MINUTES, DAY_MINUTES - STEP_MINUTES);
    const to = within(from + block.to - block.from, DAY_MINUTES);
    return [block, { date: dates[within(column, dates.length - 1)] ?? block.date, from, to }];
  }

  return [
    {
      sensors,
      accessibility: UNANNOUNCED,
      autoScroll: { threshold: { x: 0.05, y: 0.08 } },
      onDragMove(event) {
        const [, next] = follow(event);
        setLanding((last) => (last?.date === next?.date && last?.from === next?.from ? last : next));
      },
      onDragCancel: () => setLanding(undefined),
      onDragEnd(event) {
        setLanding(undefined);
        const [block, place] = follow(event);
        if (block && place && (place.date !== block.date || place.from !== block.from))
          onDrop(block.interview, `${place.date}T${clockOf(place.from)}`);
      },
    },
    landing,
  ];
}
