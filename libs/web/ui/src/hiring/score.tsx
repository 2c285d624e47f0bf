import { Box, Center, chakra, Flex, Spinner, Text } from '@chakra-ui/react';
import type { ApplicantRow } from '@muster/contracts';
import { SCORE_BANDS } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { FileExclamationPoint, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { PALETTES } from '../display/badge';

const TONES = { good: 'success', fair: 'warning', poor: 'error' } as const;

/** By the number as it is shown, so that 79.6 is not an "80" in the colour of a 79. */
function bandOf(score: number): keyof typeof TONES {
  const shown = Math.round(score);
  return shown >= SCORE_BANDS.good ? 'good' : shown >= SCORE_BANDS.fair ? 'fair' : 'poor';
}

/** The Chakra palette of a score out of 100. */
export const paletteOfScore = (score: number): string => PALETTES[TONES[bandOf(score)]];

const SIZES = {
  sm: { ring: 3, box: { boxSize: '8', fontSize: '11.5px' } },
  lg: { ring: 2.5, box: { boxSize: '72px', fontSize: '2xl' } },
};

export function Score({ value, size = 'sm' }: { value: number; size?: keyof typeof SIZES }): ReactNode {
  const t = useCommonStrings();
  const shown = Math.round(value);
  const { ring, box } = SIZES[size];
  const circle = { cx: 18, cy: 18, r: 16.5, fill: 'none', strokeWidth: ring, pathLength: 100 };
  return (
    <Center
      role="img"
      aria-label={t(`score.${bandOf(value)}`, { value: shown })}
      colorPalette={paletteOfScore(value)}
      display="grid"
      flexShrink="0"
      fontWeight="semibold"
      letterSpacing="-0.02em"
      css={{ '& > *': { gridArea: '1 / 1' } }}
      {...box}
    >
      <chakra.svg
        viewBox="0 0 36 36"
        boxSize={box.boxSize}
        css={{
          '& circle': { stroke: 'bg.emphasized' },
          '& circle + circle': { stroke: 'colorPalette.solid' },
        }}
      >
        <circle {...circle} />
        {shown > 0 && (
          <circle
            {...circle}
            strokeDasharray={`${value} 100`}
            strokeLinecap="round"
            transform="rotate(-90 18 18)"
          />
        )}
      </chakra.svg>
      <Box as="span" textAlign="center">
        {shown}
      </Box>
    </Center>
  );
}

/** A row's score with the line that explains it, or why there is none. A phone has room only for the ring. */
export function ScoreOrReadingState({ applicant }: { applicant: ApplicantRow }): ReactNode {
  const t = useCommonStrings();
  const score = applicant.aiEvaluation?.overallScore;
  const [icon, words] = {
    processing: [<Spinner key="icon" size="sm" borderWidth="1.5px" />, t('score.reading')] as const,
    failed: [<FileExclamationPoint key="icon" />, t('score.unreadable')] as const,
    none: [<Minus key="icon" />, t('score.noResume')] as const,
    completed: [<Minus key="icon" />, t('score.none')] as const,
  }[applicant.resume.parseStatus.status];

  return (
    <Flex align="center" gap="2.5" minW="0">
      {score ? (
        <Score value={score.value} />
      ) : (
        <Center boxSize="8" flexShrink="0" borderRadius="full" bg="bg.muted" color="fg.muted">
          {icon}
        </Center>
      )}
      <Box srOnly={{ base: true, md: false }} minW="0">
        <Text lineClamp="2" textStyle="detail" lineHeight="18px" color="fg.muted">
          {score?.reasoning ?? words}
        </Text>
      </Box>
    </Flex>
  );
}
