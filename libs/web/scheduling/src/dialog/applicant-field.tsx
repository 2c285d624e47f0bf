import { apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { SearchSelect, useErrorMessage } from '@muster/web/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { subjectOf, type Subject } from './subject';

const TYPING_PAUSE_MS = 200;
const FOUND_AT_ONCE = 25;

/** What is typed is a name or an address, never the search's syntax: lower case keeps "OR" a word. */
function searchFor(typed: string): string | undefined {
  const words = typed
    .replace(/["“”„():]/g, ' ')
    .trim()
    .toLowerCase();
  if (!/[\p{L}\p{N}]/u.test(words)) return undefined;
  return words.includes('@') ? words : `name:(${words})`;
}

interface Props {
  /** Narrows the search. */
  jobId?: string;
  subject?: Subject;
  onChange(subject?: Subject): void;
}

export function ApplicantField({ jobId, subject, onChange }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState<string>();
  useEffect(() => {
    const pause = setTimeout(() => setSearch(searchFor(typed)), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  const found = useQuery({
    ...apiQuery('GET /applicants', { query: { search, jobId, limit: FOUND_AT_ONCE } }),
    placeholderData: keepPreviousData,
  });
  // Enter takes the first option, which must not be left over from another search.
  const isSettled = search === searchFor(typed) && !found.isPlaceholderData && !found.isPending;
  const rows = (isSettled && found.data?.data) || [];
  const note = found.error
    ? messageOf(found.error, t('applicant.failed'))
    : !isSettled
      ? common('loading')
      : rows.length === 0
        ? t('applicant.none')
        : found.data?.page.nextCursor && t('applicant.more');

  return (
    <SearchSelect
      required
      label={t('applicant.label')}
      placeholder={t('applicant.placeholder')}
      options={rows.map((row) => ({
        value: row._id,
        label: subjectOf(row).applicantName,
        detail: `${common(`applicantStatus.${row.status.current}`)} · ${row.position.title}`,
      }))}
      note={note || undefined}
      chosen={subject && { value: subject.applicantId, label: subject.applicantName }}
      onSearch={setTyped}
      onChoose={(id) => onChange(found.data?.data.filter(({ _id }) => _id === id).map(subjectOf)[0])}
    />
  );
}
