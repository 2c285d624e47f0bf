import type { Interview } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { InterviewTypeIcon, useConcernsOf, useTimeWords } from '@muster/web/scheduling';
import { chakra } from '@muster/web/ui';
import { Check, TriangleAlert, UserX } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from '../strings';

const PALETTES = { scheduled: 'accent', held: 'green', missed: 'orange', cancelled: 'gray' };

/** Its outcome or that it needs attention, or else perhaps its type: colour is never the only sign. */
export function ChipIcon({ interview, orType }: { interview: Interview; orType?: boolean }): ReactNode {
  if (useConcernsOf(interview).length > 0) return <TriangleAlert />;
  if (interview.status === 'held') return <Check />;
  if (interview.status === 'missed') return <UserX />;
  return orType && <InterviewTypeIcon type={interview.type} />;
}

/** An interview in a grid. Its name says all that there is no room to show. */
export function InterviewChip({
  interview,
  ...rest
}: ComponentProps<typeof chakra.button> & { interview: Interview }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { moment } = useTimeWords();
  const { applicantName, startTime, duration, jobTitle, interviewers, status, type } = interview;
  const concerns = useConcernsOf(interview);
  const words = [
    applicantName,
    moment(startTime),
    common('minutes', { count: duration }),
    common(`interviewType.${type}`),
    jobTitle,
    ...interviewers.map(({ name }) => name),
    ...(status === 'held' || status === 'missed' ? [t(`outcomes.${status}`)] : []),
    ...concerns.map(({ text }) => text),
  ].join(' · ');
  return (
    <chakra.button
      type="button"
      aria-haspopup="dialog"
      aria-label={words}
      title={words}
      colorPalette={concerns.length > 0 ? 'orange' : PALETTES[status]}
      px="1.5"
      overflow="hidden"
      borderStartWidth="3px"
      borderColor="colorPalette.solid"
      borderRadius="l1"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      fontSize="xs"
      lineHeight="16px"
      textAlign="start"
      cursor="pointer"
      outlineOffset="-1px"
      _hover={{ bg: 'colorPalette.muted' }}
      _icon={{ boxSize: '3!' }}
      {...rest}
    />
  );
}
