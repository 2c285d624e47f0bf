import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { ApplicantRow, Stage } from '@muster/contracts';
import type { ApplicantSort } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { useScheduling } from '@muster/web/scheduling';
import { Box, Flex, FocusKeeper, Text, useStageName } from '@muster/web/ui';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { CardFace, KEYS_HELP_ID } from './card';
import { Column, type Focus } from './column';
import { useStrings } from './strings';
import { useFirstOccupied } from './use-first-occupied';
import { useKeyboardDrag } from './use-keyboard-drag';
import { useOwnMoves } from './use-own-moves';

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

// The library's own announcements are in English, and the board makes its own.
const silent = (): undefined => undefined;
const UNANNOUNCED = {
  restoreFocus: false,
  screenReaderInstructions: { draggable: '' },
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
};

export function Board({
  jobId,
  pipeline,
  sort,
}: {
  jobId: string;
  pipeline: Stage[];
  sort: ApplicantSort;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const nameOf = (row: ApplicantRow): string => common('fullName', row.personalInfo).trim();
  const columns = useRef<HTMLDivElement>(null);
  const onRead = useFirstOccupied();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  // Kept as it was picked up, so that the server can refuse the move if a colleague was quicker.
  const [dragged, setDragged] = useState<ApplicantRow>();
  const [focus, setFocus] = useState<Focus>();
  const [putBack, setPutBack] = useState('');

  const follow = ({ _id, status }: ApplicantRow): void =>
    setFocus({ stageId: status.stage.id, applicantId: _id });
  // The keyboard goes with its card. A pointer stays where it is, to take the next one.
  const usesKeyboard = useRef(false);
  const { moves, moveTo, dialog } = useOwnMoves((row) => usesKeyboard.current && follow(row));

  function drop(row: ApplicantRow, stageId?: string | number): void {
    const stage = pipeline.find(({ id }) => id === stageId && id !== row.status.stage.id);
    setPutBack(stage ? '' : t('putBack', { name: nameOf(row), stage: stageName(row.status.stage) }));
    if (stage) moveTo(row, stage);
    else if (usesKeyboard.current) follow(row);
  }

  const [held, pickUp] = useKeyboardDrag(pipeline, (row, stageId) => {
    usesKeyboard.current = true;
    drop(row, stageId);
  });
  const [{ schedule }, schedulingDialogs] = useScheduling();
  const actions = useMemo(
    () => ({ pipeline, moveTo, pickUp, schedule }),
    [pipeline, moveTo, pickUp, schedule],
  );
  const over = pipeline.find(({ id }) => id === held?.overId);

  return (
    <FocusKeeper
      onKeyDownCapture={() => (usesKeyboard.current = true)}
      onPointerDownCapture={() => (usesKeyboard.current = false)}
    >
      <DndContext
        sensors={sensors}
        collisionDetection={pointerWithin}
        accessibility={UNANNOUNCED}
        autoScroll={{ canScroll: (element) => element === columns.current, threshold: { x: 0.08, y: 0 } }}
        onDragStart={({ active }) => setDragged(active.data.current?.['row'] as ApplicantRow)}
        onDragCancel={() => setDragged(undefined)}
        onDragEnd={({ over: column }) => {
          setDragged(undefined);
          if (dragged) drop(dragged, column?.id);
        }}
      >
        <Flex
          ref={columns}
          role="group"
          aria-label={t('stages')}
          tabIndex={0}
          gap="2.5"
          h="calc(100dvh - 10.75rem)"
          minH="26rem"
          pb="2"
          overflowX="auto"
          scrollbarWidth="thin"
        >
          {pipeline.map((stage) => (
            <Column
              key={stage.id}
              {...{ jobId, stage, sort, moves, actions, onRead }}
              focus={focus?.stageId === stage.id ? focus : undefined}
              carriedId={(dragged ?? held?.row)?._id}
              held={stage === over ? held?.row : undefined}
            />
          ))}
        </Flex>
        <DragOverlay dropAnimation={null}>{dragged && <CardFace row={dragged} />}</DragOverlay>
      </DndContext>
      <Text id={KEYS_HELP_ID} hideBelow="md" mt="1" mb="-9" fontSize="xs" color="fg.muted">
        {t('keys')}
      </Text>
      <Box srOnly aria-live="assertive" aria-atomic>
        {held && over
          ? t(over.id === held.row.status.stage.id ? 'pickedUp' : 'over', {
              name: nameOf(held.row),
              stage: stageName(over),
            })
          : putBack}
      </Box>
      {dialog}
      {schedulingDialogs}
    </FocusKeeper>
  );
}
