import type { ParseStatus } from '@muster/contracts';
import { onApiOrigin } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, Button, Card, chakra, EmptyState, Flex, Grid, Skeleton, useUrlState } from '@muster/web/ui';
import { Download, FileText, ListChecks, Text as TextIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EvidencePane } from './evidence-pane';
import type { Material } from './queries';
import { Application, OriginalPdf, ResumeText } from './resume-pane';
import { useStrings } from './strings';

const NO_TEXT = {
  processing: 'reading',
  failed: 'unreadable',
  none: 'noResume',
  completed: 'unreadable',
} as const;

const PANES = {
  gap: '4',
  templateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 6fr) minmax(0, 5fr)' },
  templateRows: { lg: 'minmax(0, 1fr)' },
  h: { lg: 'calc(100dvh - 14rem)' },
  minH: '26rem',
  mb: '-7',
} as const;

function Pane({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Card
      flush
      title={title}
      aside={aside}
      fontVariantNumeric="normal"
      display="flex"
      flexDirection="column"
      flex="1"
      minH="0"
    >
      <Box
        role="group"
        aria-label={title}
        tabIndex={0}
        position="relative"
        flex="1"
        minH="0"
        overflowY="auto"
        outlineOffset="-2px"
      >
        {children}
      </Box>
    </Card>
  );
}

export function PanesSkeleton(): ReactNode {
  const common = useCommonStrings();
  return (
    <Grid role="status" aria-label={common('loading')} {...PANES}>
      <Skeleton borderRadius="l3" />
      <Skeleton borderRadius="l3" />
    </Grid>
  );
}

interface Props {
  material: Material;
  parseStatus: ParseStatus;
  /** Stands above the evidence. */
  note: ReactNode;
}

export function Panes({ material, parseStatus, note }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [params, setParams] = useUrlState();
  const [chosenId, setChosenId] = useState<string>();
  const { text, file, aiEvaluation } = material;
  const pdf = file?.contentType === 'application/pdf' && navigator.pdfViewerEnabled ? file.url : undefined;
  const prefersOriginal = params.get('original') === 'true';
  // A quote can be marked only in the text.
  const showsOriginal = pdf && !chosenId && (prefersOriginal || !text);

  const original = pdf
    ? text && (
        <Button
          variant="ghost"
          my="-1.5"
          me="-2"
          onClick={() => {
            setChosenId(undefined);
            setParams({ original: showsOriginal ? undefined : 'true' }, { replace: true });
          }}
        >
          {showsOriginal ? <TextIcon /> : <FileText />}
          {t(showsOriginal ? 'text' : 'original')}
        </Button>
      )
    : file?.url && (
        <Button asChild type={undefined} variant="ghost" my="-1.5" me="-2">
          <chakra.a href={onApiOrigin(file.url)} download={file.fileName}>
            <Download />
            {t('download')}
          </chakra.a>
        </Button>
      );

  return (
    <Grid {...PANES}>
      <Flex direction="column" gap="3" minH="0" order={{ lg: 1 }}>
        {note}
        <Pane title={t('evidence')}>
          {aiEvaluation ? (
            <EvidencePane evaluation={aiEvaluation} chosenId={chosenId} onChoose={setChosenId} />
          ) : (
            <EmptyState icon={<ListChecks />} title={common('score.none')} description={t('unscored')} />
          )}
          <Application coverLetter={material.coverLetter} screeningAnswers={material.screeningAnswers} />
        </Pane>
      </Flex>
      <Pane title={t('resume')} aside={original}>
        {showsOriginal ? (
          <OriginalPdf url={pdf} />
        ) : text ? (
          <ResumeText
            text={text}
            spans={aiEvaluation?.requirements.find(({ id }) => id === chosenId)?.evidence}
          />
        ) : (
          <EmptyState
            icon={<FileText />}
            title={common(`score.${NO_TEXT[parseStatus.status]}`)}
            description={parseStatus.error}
          />
        )}
      </Pane>
    </Grid>
  );
}
