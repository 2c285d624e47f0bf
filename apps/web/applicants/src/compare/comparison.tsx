import type { Applicant, JudgedRequirement } from '@muster/contracts';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, Card, chakra, Flex, paletteOfScore, Score, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useOwnMoves } from '../board/use-own-moves';
import { JUDGEMENTS, Quote, Verdict } from '../review/verdict';
import { useStrings as useApplicantStrings } from '../strings';
import { categoryLines, requirementLines } from './lines';
import { Person } from './person';
import { useStrings } from './strings';

const MAX_QUOTES = 2;
const UNSCORED = {
  processing: 'reading',
  failed: 'unreadable',
  none: 'noResume',
  completed: 'none',
} as const;

/** Without room for columns, each line lists its applicants one below the other, by name. */
const TABLE = {
  ...JUDGEMENTS,
  w: 'full',
  tableLayout: 'fixed',
  borderCollapse: 'separate',
  borderSpacing: '0',
  textStyle: 'detail',
  '& :is(th, td)': {
    px: '4',
    py: '2.5',
    textAlign: 'start',
    verticalAlign: 'top',
    fontWeight: 'normal',
    borderBottomWidth: '1px',
    borderColor: 'border.muted',
  },
  '& tbody th': { fontWeight: 'medium' },
  '& tbody th[scope=rowgroup]': { py: '1.5', bg: 'bg.subtle', color: 'fg.muted', fontSize: 'xs' },
  lg: {
    '& thead': { position: 'sticky', top: '12', zIndex: 1, bg: 'bg.panel' },
    '& thead td': { w: '20%' },
    '& thead :is(th, td)': { borderColor: 'border' },
    '& tr > * + *': { borderStartWidth: '1px' },
    '& [data-name]': { display: 'none' },
  },
  lgDown: {
    '&, & :is(thead, tbody, tr, th, td)': { display: 'block' },
    '& thead td': { display: 'none' },
    '& tbody tr': { pb: '1.5', borderBottomWidth: '1px', '&:has([scope=rowgroup])': { pb: '0' } },
    '& tbody :is(th, td)': { borderBottomWidth: '0', py: '1' },
    '& tbody th[scope=row]': { pt: '2.5', fontWeight: 'semibold' },
  },
} as const;

function Judgement({ judged: { verdict, note, evidence } }: { judged: JudgedRequirement }): ReactNode {
  return (
    <>
      <Verdict verdict={verdict} />
      {note && <Text color="fg.muted">{note}</Text>}
      {evidence.slice(0, MAX_QUOTES).map(({ quote }, index) => (
        <Quote key={index} text={quote} />
      ))}
    </>
  );
}

function Share({ score }: { score: number }): ReactNode {
  const format = useFormat();
  return (
    <Flex align="center" gap="2.5">
      <Box w="10" flexShrink="0" fontWeight="medium" whiteSpace="nowrap">
        {format.percent(score)}
      </Box>
      <Box flex="1" maxW="48" h="1" borderRadius="full" bg="bg.emphasized">
        <Box
          h="full"
          borderRadius="full"
          bg={`${paletteOfScore(score)}.solid`}
          style={{ width: `${score}%` }}
        />
      </Box>
    </Flex>
  );
}

function Overall({ applicant: { aiEvaluation, resume } }: { applicant: Applicant }): ReactNode {
  const common = useCommonStrings();
  if (!aiEvaluation)
    return <Text color="fg.muted">{common(`score.${UNSCORED[resume.parseStatus.status]}`)}</Text>;
  const { value, reasoning, calculationMethod } = aiEvaluation.overallScore;
  return (
    <>
      <Flex align="center" gap="2.5" mb="1">
        <Score value={value} />
        <Text fontSize="xs" color="fg.muted">
          {calculationMethod}
        </Text>
      </Flex>
      <Text>{reasoning}</Text>
      {[...aiEvaluation.missedGates, ...aiEvaluation.flags.map(({ description }) => description)].map(
        (warning) => (
          <Text key={warning} mt="1" color="orange.fg">
            {warning}
          </Text>
        ),
      )}
    </>
  );
}

interface Props {
  applicants: Applicant[];
  differencesOnly: boolean;
  onDrop(id: string): void;
}

export function Comparison({ applicants, differencesOnly, onDrop }: Props): ReactNode {
  const t = useStrings();
  const words = useApplicantStrings();
  const common = useCommonStrings();
  const { moves, moveTo, dialog } = useOwnMoves();
  const evaluations = applicants.map(({ aiEvaluation }) => aiEvaluation);
  const isShown = ({ differs }: { differs: boolean }): boolean => differs || !differencesOnly;
  const requirements = requirementLines(evaluations).filter(isShown);

  function withOwnMove(applicant: Applicant): Applicant {
    const own = moves.find(
      ({ row, settledAt }) =>
        row._id === applicant._id && (settledAt === Infinity || row.version > applicant.version),
    );
    return own ? { ...applicant, status: { ...applicant.status, ...own.row.status } } : applicant;
  }

  const line = (key: string, label: string, cells: ReactNode[]): ReactNode => (
    <tr key={key}>
      <th scope="row">{label}</th>
      {applicants.map(({ _id, personalInfo, aiEvaluation }, place) => (
        <td key={_id}>
          <Text data-name fontSize="xs" color="fg.muted">
            {common('fullName', personalInfo)}
          </Text>
          {cells[place] ?? (
            <Text color="fg.muted">{aiEvaluation ? t('notAsked') : common('score.none')}</Text>
          )}
        </td>
      ))}
    </tr>
  );
  const group = (title: string, lines: ReactNode[]): ReactNode =>
    lines.length > 0 && (
      <tbody key={title}>
        <tr>
          <th scope="rowgroup" colSpan={applicants.length + 1}>
            {title}
          </th>
        </tr>
        {lines}
      </tbody>
    );

  return (
    <Card flush>
      <chakra.table aria-label={t('title')} mb="-1px" css={TABLE}>
        <thead>
          <tr>
            <td />
            {applicants.map((applicant) => (
              <th key={applicant._id} scope="col">
                <Person
                  applicant={withOwnMove(applicant)}
                  moveTo={moveTo}
                  onDrop={() => onDrop(applicant._id)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {line(
            'score',
            t('score'),
            applicants.map((applicant) => <Overall key={applicant._id} applicant={applicant} />),
          )}
          {categoryLines(evaluations)
            .filter(isShown)
            .map(({ category, cells }) =>
              line(
                category,
                words(`evaluation.category.${category}`),
                cells.map((score, place) =>
                  score === undefined ? undefined : <Share key={place} score={score} />,
                ),
              ),
            )}
        </tbody>
        {(['required', 'preferred'] as const).map((wanted) =>
          group(
            words(`evaluation.importance.${wanted}`),
            requirements
              .filter(({ importance }) => importance === wanted)
              .map(({ key, label, cells }) =>
                line(
                  key,
                  label,
                  cells.map((judged, place) => judged && <Judgement key={place} judged={judged} />),
                ),
              ),
          ),
        )}
      </chakra.table>
      {differencesOnly && requirements.length === 0 && (
        <Text px="4" py="6" borderTopWidth="1px" textAlign="center" color="fg.muted">
          {t('noDifferences')}
        </Text>
      )}
      {dialog}
    </Card>
  );
}
