import type { ApplicantRow } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Checkbox, Link, useStageName } from '@muster/web/ui';
import { memo, type ReactNode } from 'react';
import { TestMark } from '../source';
import { CELLS } from './cells';
import type { ColumnName } from './columns';
import type { HeldRow } from './held-rows';
import { fromFirstMark, Marked, type Match } from './marked';
import { useStrings } from './strings';

interface TableRowProps {
  row: HeldRow;
  index: number;
  height: number;
  columns: ColumnName[];
  /** Their column does not fit. */
  reasonsBelow: boolean;
  /** The one row that Tab stops at. */
  isActive: boolean;
  /** Undefined for a reader who cannot act on applicants. */
  isChosen: boolean | undefined;
  listSearch: string;
  onChoose(index: number, isChosen: boolean, isRange: boolean): void;
}

/** The matches that the name and the address do not show already. */
const passagesOf = ({ matches = [] }: ApplicantRow): Match[] =>
  matches.filter(({ field }) => field !== 'name' && field !== 'email');

export const hasLineBelow = (applicant: ApplicantRow, reasonsBelow: boolean): boolean =>
  passagesOf(applicant).length > 0 || (reasonsBelow && applicant.aiEvaluation !== undefined);

export const TableRow = memo(function TableRow({
  row: { applicant, hasLeft },
  index,
  height,
  columns,
  reasonsBelow,
  isActive,
  isChosen,
  listSearch,
  onChoose,
}: TableRowProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const name = common('fullName', applicant.personalInfo).trim();
  const [nameMatch, emailMatch] = (['name', 'email'] as const).map((wanted) =>
    applicant.matches?.find(({ field }) => field === wanted),
  );
  const passages = passagesOf(applicant);
  const isNarrow = columns.length < 4 && !columns.includes('stage');
  const tabIndex = isActive ? 0 : -1;
  const detail = isNarrow
    ? `${stageName(applicant.status.stage)} · ${applicant.position.title}`
    : applicant.personalInfo.email;

  return (
    <tr
      data-row={index}
      aria-rowindex={index + 2}
      data-chosen={isChosen || undefined}
      data-left={hasLeft || undefined}
      data-passage={hasLineBelow(applicant, reasonsBelow) || undefined}
      style={{ height }}
    >
      {isChosen !== undefined && (
        <td data-choosing>
          <Checkbox
            hideLabel
            label={t('select.one', { name })}
            h="10"
            tabIndex={tabIndex}
            checked={isChosen}
            onChange={(checked, { shiftKey }) => onChoose(index, checked, shiftKey)}
          />
        </td>
      )}
      <td>
        <Link className="line" to={`/applicants/${applicant._id}`} state={{ listSearch }} tabIndex={tabIndex}>
          {nameMatch ? <Marked match={nameMatch} /> : name}
        </Link>
        <p className="line muted">
          <TestMark applicant={applicant} />
          {hasLeft ? t('live.left') : emailMatch ? <Marked match={emailMatch} /> : detail}
        </p>
        {passages.length === 0 && reasonsBelow && applicant.aiEvaluation && (
          <p className="passage line muted">{applicant.aiEvaluation.overallScore.reasoning}</p>
        )}
        {passages.length > 0 && (
          <p className="passage line muted">
            {passages.map((match, place) => (
              <span key={place}>
                {place > 0 && ' · '}
                <b>{t(`matches.${match.field}`)}</b>
                <Marked match={isNarrow ? fromFirstMark(match, 12) : match} />
                {match.field === 'resume' && '…'}
              </span>
            ))}
          </p>
        )}
      </td>
      {columns.map((column) => {
        if (column === 'name') return null;
        const Cell = CELLS[column];
        return (
          <td key={column}>
            <Cell applicant={applicant} />
          </td>
        );
      })}
    </tr>
  );
});
