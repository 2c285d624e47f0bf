import type { Applicant, ApplicantRow, DuplicateSign, Merge } from '@muster/contracts';
import { api, apiQuery, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCanHire, useRole } from '@muster/web/session';
import {
  ApplicantStatusBadge,
  Badge,
  Box,
  Button,
  Card,
  Flex,
  List,
  ListRow,
  Text,
  TextLink,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

function useChange(): { run(change: () => Promise<unknown>): void; isPending: boolean } {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: (change: () => Promise<unknown>) => change(),
    onError: (error) => toast.error(messageOf(error, t('failed'))),
    onSettled: () => refreshAfter('applicant.people-changed'),
  });
  return { run: mutate, isPending };
}

function Duplicate({
  id,
  other,
  signs,
}: {
  id: string;
  other: ApplicantRow;
  signs: DuplicateSign[];
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { run, isPending } = useChange();
  const input = { params: { id }, body: { applicantId: other._id } };
  const merge = async (): Promise<void> => {
    await api('POST /applicants/:id/merges', input);
    toast.success(t('merge.done'));
  };
  return (
    <ListRow direction="column" align="start" gap="1.5" py="3" textStyle="detail">
      <Box maxW="full">
        <TextLink to={`/applicants/${other._id}`}>{common('fullName', other.personalInfo)}</TextLink>
        <Text color="fg.muted" overflowWrap="anywhere">
          {[other.position.title, other.personalInfo.email].filter(Boolean).join(' · ')}
        </Text>
      </Box>
      <Flex gap="1" wrap="wrap">
        {signs.map((sign) => (
          <Badge key={sign} tone="warning">
            {t(`duplicates.signs.${sign}`)}
          </Badge>
        ))}
      </Flex>
      <Flex gap="2" mt="1" wrap="wrap">
        <Button disabled={isPending} onClick={() => run(merge)}>
          {t('merge.action')}
        </Button>
        <Button
          variant="ghost"
          disabled={isPending}
          onClick={() => run(() => api('POST /applicants/:id/distinct', input))}
        >
          {t('duplicates.dismiss')}
        </Button>
      </Flex>
    </ListRow>
  );
}

function MergeLine({
  merge: {
    _id: mergeId,
    names: [kept, merged],
    by,
    at,
  },
}: {
  merge: Merge;
}): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { run, isPending } = useChange();
  const undo = async (): Promise<void> => {
    await api('DELETE /merges/:mergeId', { params: { mergeId } });
    toast.success(t('merge.undone'));
  };
  return (
    <ListRow direction="column" align="start" gap="2" py="3" textStyle="detail">
      <Text color="fg.muted">{t('merge.line', { by: by.name, kept, merged, date: format.date(at) })}</Text>
      <Button busy={isPending} onClick={() => run(undo)}>
        {t('merge.undo')}
      </Button>
    </ListRow>
  );
}

/** Likely duplicates and the person's other applications. It is absent where there are none. */
export function PersonPanel({ applicant: { _id: id, position } }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const role = useRole();
  const input = { params: { id } };
  const person = useQuery({ ...apiQuery('GET /applicants/:id/person', input), enabled: useCanHire() });
  const likely = useQuery({
    ...apiQuery('GET /applicants/:id/duplicates', input),
    enabled: role === 'admin' || role === 'recruiter',
  });
  const { applications = [], merges = [] } = person.data?.data ?? {};
  const duplicates = likely.data?.data ?? [];

  return (
    <>
      {duplicates.length > 0 && (
        <Card flush title={t('duplicates.title')}>
          <List>
            {duplicates.map(({ applicant: other, signs }) => (
              <Duplicate key={other._id} id={id} other={other} signs={signs} />
            ))}
          </List>
        </Card>
      )}
      {applications.length + merges.length > 0 && (
        <Card flush title={t('others.title')}>
          <List>
            {applications.map((other) => (
              <ListRow key={other._id} textStyle="detail">
                <Box flex="1" minW="0">
                  <TextLink to={`/applicants/${other._id}`}>{other.position.title}</TextLink>
                  <Text color="fg.muted">
                    {[
                      format.date(other.createdAt),
                      other.position.jobId === position.jobId && t('others.sameJob'),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </Box>
                <ApplicantStatusBadge status={other.status} />
              </ListRow>
            ))}
            {merges.map((merge) => (
              <MergeLine key={merge._id} merge={merge} />
            ))}
          </List>
        </Card>
      )}
    </>
  );
}
