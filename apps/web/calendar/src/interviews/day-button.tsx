import { useFormat } from '@muster/web/i18n';
import { chakra } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useCalendar } from './use-calendar';

/** A date in a grid, which opens its day. */
export function DayButton({
  date,
  ...rest
}: ComponentProps<typeof chakra.button> & { date: string }): ReactNode {
  const format = useFormat();
  const { today, show } = useCalendar();
  return (
    <chakra.button
      type="button"
      aria-label={format.longDate(date)}
      aria-current={date === today ? 'date' : undefined}
      minW="7"
      h="7"
      px="1.5"
      borderRadius="l1"
      textStyle="detail"
      fontWeight="medium"
      cursor="pointer"
      _hover={{ bg: 'bg.emphasized' }}
      css={{ '&[aria-current]': { bg: 'accent.solid', color: 'accent.contrast' } }}
      onClick={() => show({ view: 'day', date })}
      {...rest}
    />
  );
}
