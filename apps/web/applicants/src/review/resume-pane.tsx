import type { Span } from '@muster/contracts';
import { Badge, Box, chakra, Stack, Text } from '@muster/web/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { piecesOf } from '../highlight/spans';
import { PdfFrame } from '../resume/pdf-frame';
import { Masked } from './masked';
import type { Material } from './queries';
import { useStrings } from './strings';

const WRITTEN = {
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  unicodeBidi: 'plaintext',
  lineHeight: '1.6',
} as const;

export function ResumeText({ text, spans }: { text: string; spans?: Span[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const start = spans?.[0]?.start;
  useEffect(() => {
    box.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [start]);
  return (
    <Box ref={box} px="4" py="4" {...WRITTEN} css={{ tabSize: 3 }}>
      {piecesOf(text, spans ?? []).map(({ text: piece, marked }, index) =>
        marked ? (
          <chakra.mark
            key={index}
            py="0.5"
            borderRadius="xs"
            bg="accent.muted"
            color="fg"
            whiteSpace="pre-wrap"
            scrollMarginBlock="20"
          >
            <Masked text={piece} />
          </chakra.mark>
        ) : (
          <Masked key={index} text={piece} />
        ),
      )}
    </Box>
  );
}

export function OriginalPdf({ url }: { url: string }): ReactNode {
  const t = useStrings();
  return <PdfFrame url={url} title={t('original')} h={{ base: '70dvh', lg: 'full' }} />;
}

export function Application({
  coverLetter,
  screeningAnswers,
}: Pick<Material, 'coverLetter' | 'screeningAnswers'>): ReactNode {
  const t = useStrings();
  const parts = [
    ...screeningAnswers,
    ...(coverLetter ? [{ question: t('coverLetter'), answer: coverLetter, knockOut: false }] : []),
  ];
  return (
    parts.length > 0 && (
      <Stack as="dl" gap="3" px="4" py="3" borderTopWidth="1px" textStyle="detail">
        {parts.map(({ question, answer, knockOut }, index) => (
          <div key={index}>
            <Text as="dt" color="fg.muted">
              {question}
            </Text>
            <Text as="dd" {...WRITTEN}>
              <Masked text={answer} /> {knockOut && <Badge tone="warning">{t('knockOut')}</Badge>}
            </Text>
          </div>
        ))}
      </Stack>
    )
  );
}
