import type { ApplicantRow } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { ApplicantStatusBadge, Center, Score, Spinner, TimeAgo, useSourceName } from '@muster/web/ui';
import { FileExclamationPoint, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ColumnName } from './columns';

// Rows are made of plain elements, which `table-style.ts` styles, because scrolling mounts dozens a second.

interface CellProps {
  applicant: ApplicantRow;
}

const UNSCORED = {
  processing: { icon: <Spinner size="sm" borderWidth="1.5px" />, words: 'score.reading' },
  failed: { icon: <FileExclamationPoint />, words: 'score.unreadable' },
  none: { icon: <Minus />, words: 'score.noResume' },
  completed: { icon: <Minus />, words: 'score.none' },
} as const;

function ScoreCell({ applicant: { aiEvaluation, resume } }: CellProps): ReactNode {
  const common = useCommonStrings();
  if (aiEvaluation) return <Score value={aiEvaluation.overallScore.value} />;
  const { icon, words } = UNSCORED[resume.parseStatus.status];
  return (
    <Center
      role="img"
      aria-label={common(words)}
      boxSize="8"
      borderRadius="full"
      bg="bg.muted"
      color="fg.muted"
    >
      {icon}
    </Center>
  );
}

function Reasons({ applicant: { aiEvaluation, resume } }: CellProps): ReactNode {
  const common = useCommonStrings();
  const reasons = aiEvaluation?.overallScore.reasoning ?? common(UNSCORED[resume.parseStatus.status].words);
  return (
    <p className="two-lines muted" title={reasons}>
      {reasons}
    </p>
  );
}

function Tags({ applicant: { tags } }: CellProps): ReactNode {
  const [first, second, ...others] = tags;
  return (
    <div className="tags" title={tags.join(', ')}>
      {first && (
        <p>
          <span className="line">{first}</span>
        </p>
      )}
      {second && (
        <p>
          <span className="line">{second}</span>
          {others.length > 0 && `+${others.length}`}
        </p>
      )}
    </div>
  );
}

function Source({ applicant }: CellProps): ReactNode {
  return <p className="two-lines muted">{useSourceName()(applicant.source.platform)}</p>;
}

export const CELLS: Record<Exclude<ColumnName, 'name'>, (props: CellProps) => ReactNode> = {
  score: ScoreCell,
  reasons: Reasons,
  job: ({ applicant }) => (
    <p className="two-lines" title={applicant.position.title}>
      {applicant.position.title}
    </p>
  ),
  stage: ({ applicant }) => (
    <div className="stage">
      <ApplicantStatusBadge status={applicant.status} />
    </div>
  ),
  tags: Tags,
  location: ({ applicant }) => <p className="two-lines muted">{applicant.personalInfo.location}</p>,
  phone: ({ applicant }) => <p className="line muted">{applicant.personalInfo.phone}</p>,
  source: Source,
  inStage: ({ applicant }) => (
    <p className="two-lines muted">
      <TimeAgo instant={applicant.status.since} />
    </p>
  ),
  applied: ({ applicant }) => (
    <p className="two-lines muted">
      <TimeAgo instant={applicant.createdAt} />
    </p>
  ),
};
