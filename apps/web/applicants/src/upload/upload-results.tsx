import { useCommonStrings } from '@muster/web/i18n';
import {
  Box,
  Button,
  chakra,
  Flex,
  IconButton,
  Link,
  ProgressBar,
  Spinner,
  Text,
  useErrorMessage,
  useUrlState,
} from '@muster/web/ui';
import { CircleCheck, CircleDashed, CircleX, Copy, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../list/strings';
import {
  forgetFinished,
  isPending,
  outcomesOf,
  retryUploads,
  totalOf,
  useUploads,
  type Outcome,
} from './uploads';

/** In the order listed: what needs attention comes first. */
const ICONS = {
  refused: CircleX,
  unreadable: TriangleAlert,
  repeat: Copy,
  added: CircleCheck,
  reading: CircleDashed,
  sending: CircleDashed,
};
const STATES = Object.keys(ICONS);
const TALLIED = ['added', 'repeat', 'unreadable', 'refused'] as const;

export const FILE_LIST_STYLE = {
  maxH: '72',
  overflowY: 'auto',
  borderWidth: '1px',
  borderRadius: 'l2',
  textStyle: 'detail',
  '& li': {
    display: 'flex',
    alignItems: 'start',
    flexWrap: 'wrap',
    columnGap: '2.5',
    px: '3',
    py: '2',
    contentVisibility: 'auto',
    containIntrinsicHeight: 'auto 56px',
  },
  '& li + li': { borderTopWidth: '1px', borderColor: 'border.muted' },
  '& li > svg': { mt: '0.5', color: 'fg.muted' },
  '& li > div': {
    flex: 1,
    minW: 0,
    '& p:first-of-type': { fontWeight: 'medium', overflowWrap: 'anywhere' },
    '& p + p': { color: 'fg.muted' },
  },
  '& [data-state=added] > svg': { color: 'green.fg' },
  '& [data-state=unreadable] > svg': { color: 'orange.fg' },
  '& [data-state=refused] > svg': { color: 'red.fg' },
  '& a': {
    flexShrink: 0,
    smDown: { w: 'full', ps: '26px' },
    lineHeight: '24px',
    color: 'accent.fg',
    _hover: { textDecoration: 'underline' },
  },
} as const;

function Tally({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  const t = useStrings();
  const pending = outcomes.filter(isPending).length;
  const progress = { done: outcomes.length - pending, total: useUploads(totalOf) };
  const counts = TALLIED.map((state) => ({
    state,
    count: outcomes.filter((outcome) => outcome.state === state).length,
  })).filter(({ count }) => count > 0);
  return (
    <Box flex="1" minW="0" textStyle="detail">
      <Flex wrap="wrap" columnGap="2">
        <Text role="status" fontWeight="medium">
          {pending > 0
            ? t('upload.working')
            : counts.map(({ state, count }) => t(`upload.tally.${state}`, { count })).join(' · ')}
        </Text>
        {pending > 0 && <Text color="fg.muted">{t('progress', progress)}</Text>}
      </Flex>
      {pending > 0 && <ProgressBar mt="1.5" label={t('upload.working')} {...progress} />}
    </Box>
  );
}

export function UploadResults(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const uploads = useUploads();
  const outcomes = outcomesOf(uploads);
  const skipped = uploads.reduce((sum, upload) => sum + (upload.skipped ?? 0), 0);
  // Rows keep their places until all are known.
  const listed = outcomes.some(isPending)
    ? outcomes
    : outcomes.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));

  return (
    <>
      <Flex align="center" gap="3">
        <Tally outcomes={outcomes} />
        {uploads.some(({ mayRetry }) => mayRetry) && (
          <Button onClick={() => retryUploads(messageOf)}>{common('retry')}</Button>
        )}
      </Flex>
      <chakra.ul aria-label={t('upload.results')} tabIndex={0} css={FILE_LIST_STYLE}>
        {listed.map(({ name, state, error, objection, applicantId }, index) => {
          const Icon = ICONS[state];
          const why = error || (objection && t(`upload.objections.${objection}`));
          return (
            <li key={index} data-state={state}>
              <Icon />
              <div>
                <p>{name}</p>
                <p>{state === 'refused' ? why : [t(`upload.states.${state}`), why].join(' ')}</p>
              </div>
              {applicantId && <Link to={`/applicants/${applicantId}`}>{t('upload.open')}</Link>}
            </li>
          );
        })}
      </chakra.ul>
      {skipped > 0 && (
        <Text fontSize="xs" color="fg.muted">
          {t('upload.skipped', { count: skipped })}
        </Text>
      )}
    </>
  );
}

/** Stands in for the dialog once that is closed. */
export function UploadSummary(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const outcomes = outcomesOf(useUploads());
  if (outcomes.length === 0 || params.get('add') === 'resumes') return null;
  const isBusy = outcomes.some(isPending);
  const isClean = outcomes.every(({ state }) => state === 'added' || state === 'repeat');
  return (
    <Flex
      role="group"
      aria-label={t('upload.results')}
      align="center"
      gap="2.5"
      w="36rem"
      py="1.5"
      ps="3.5"
      pe="1.5"
    >
      <Flex color={isBusy ? 'fg.muted' : isClean ? 'green.fg' : 'orange.fg'}>
        {isBusy ? <Spinner size="sm" borderWidth="1.5px" /> : isClean ? <CircleCheck /> : <TriangleAlert />}
      </Flex>
      <Tally outcomes={outcomes} />
      <Button aria-haspopup="dialog" onClick={() => setParams({ add: 'resumes' }, { replace: true })}>
        {t('upload.details')}
      </Button>
      {!isBusy && (
        <IconButton label={t('dismiss')} onClick={forgetFinished}>
          <X />
        </IconButton>
      )}
    </Flex>
  );
}
