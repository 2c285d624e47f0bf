import type { Applicant } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Card, chakra, IconButton, useUrlState } from '@muster/web/ui';
import { TextSearch, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { piecesOf, spansOf } from './spans';

/** The quote is brought to this share of the pane's height, so that the lines before it show too. */
const QUOTE_POSITION = 0.25;

interface Props {
  applicant: Applicant;
  target: string;
}

/** What is shown in the resume. It is in the URL, so that a link can point at a quote. */
export function useHighlight(applicant: Applicant): [string | undefined, (target: string) => void] {
  const [params, setParams] = useUrlState();
  const target = params.get('show') ?? '';
  const shown = spansOf(applicant, target).length > 0 ? target : undefined;
  return [shown, (next) => setParams({ show: next === shown ? undefined : next }, { replace: true })];
}

function MarkedResume({ applicant, target, maxH }: Props & { maxH: string }): ReactNode {
  const t = useStrings();
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page as well.
    const mark = pane.current?.querySelector('mark');
    if (mark) pane.current?.scrollTo({ top: mark.offsetTop - QUOTE_POSITION * pane.current.clientHeight });
  }, [target]);

  return (
    <Box
      ref={pane}
      role="group"
      aria-label={t('resume.extracted')}
      tabIndex={0}
      position="relative"
      maxH={maxH}
      overflowY="auto"
      outlineOffset="-2px"
      px="4"
      py="3"
      textStyle="detail"
      whiteSpace="pre-wrap"
      overflowWrap="anywhere"
      css={{ tabSize: 3 }}
    >
      {piecesOf(applicant.resume.text ?? '', spansOf(applicant, target)).map(({ text, marked }, index) =>
        marked ? (
          <chakra.mark
            key={index}
            bg="accent.muted"
            color="fg"
            borderRadius="xs"
            py="0.5"
            whiteSpace="pre-wrap"
          >
            {text}
          </chakra.mark>
        ) : (
          text
        ),
      )}
    </Box>
  );
}

/** On a wide screen, in the place of the side panel. */
export function ResumeBeside({ applicant, target }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [, toggle] = useHighlight(applicant);
  const close = (
    <IconButton label={common('close')} my="-2" me="-2" onClick={() => toggle(target)}>
      <X />
    </IconButton>
  );
  return (
    <Card flush title={t('highlight.title')} aside={close} hideBelow="xl" position="sticky" top="16">
      <MarkedResume applicant={applicant} target={target} maxH="calc(100dvh - 9rem)" />
    </Card>
  );
}

/** On a narrow screen, under what was chosen. */
export function ResumeBelow({ applicant, target }: Props): ReactNode {
  const [shown] = useHighlight(applicant);
  return (
    shown === target && (
      <Box hideFrom="xl" borderWidth="1px" borderRadius="l2" bg="bg.canvas">
        <MarkedResume applicant={applicant} target={target} maxH="72" />
      </Box>
    )
  );
}

export function ShowInResume({ applicant, target, name }: Props & { name: string }): ReactNode {
  const t = useStrings();
  const [shown, toggle] = useHighlight(applicant);
  return (
    spansOf(applicant, target).length > 0 && (
      <IconButton
        label={t('highlight.show', { name })}
        aria-pressed={shown === target}
        _pressed={{ bg: 'accent.muted', color: 'accent.fg' }}
        onClick={() => toggle(target)}
      >
        <TextSearch />
      </IconButton>
    )
  );
}
