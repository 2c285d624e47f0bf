import { apiAllRows, useQuery } from '@muster/web/api';
import {
  Box,
  Button,
  Flex,
  Grid,
  Notice,
  SelectField,
  TextAreaField,
  TextLink,
  useErrorMessage,
  useUrlState,
} from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from './strings';

export const CODE = { fontFamily: 'mono', fontSize: 'xs', overflowWrap: 'anywhere' } as const;

export function SideBySide({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid
      gap="4"
      alignItems="start"
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
    >
      {children}
    </Grid>
  );
}

export function CodeField(props: ComponentProps<typeof TextAreaField>): ReactNode {
  return (
    <TextAreaField
      fontFamily="mono"
      fontSize={{ base: 'md', md: 'xs' }}
      spellCheck={false}
      wrap="off"
      {...props}
    />
  );
}

export function Failure({ error, title }: { error: unknown; title: string }): ReactNode {
  const reason = useErrorMessage()(error, '');
  return error ? (
    <Notice tone="error" role="alert" title={title}>
      {reason}
    </Notice>
  ) : null;
}

/** Chooses among the open jobs. The choice is in the URL, so the tabs share it. */
export function FromJob({
  action,
  busy,
  onUse,
}: {
  action: string;
  busy: boolean;
  onUse(jobId: string): void;
}): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const { data: jobs, error } = useQuery(apiAllRows('GET /jobs', { query: { status: 'active' } }));
  const job = jobs?.find(({ _id }) => _id === params.get('jobId')) ?? jobs?.[0];
  if (error && !jobs) return <Failure error={error} title={t('job.failed')} />;
  if (jobs?.length === 0)
    return (
      <Notice tone="neutral">
        {t('job.none')}{' '}
        <TextLink to="/jobs/create" textDecoration="underline">
          {t('job.create')}
        </TextLink>
      </Notice>
    );
  return (
    <Flex gap="2" align="end" wrap="wrap">
      <Box flex="1 1 12rem" minW="0">
        <SelectField
          label={t('job.label')}
          options={(jobs ?? []).map(({ _id, title, department }) => ({
            value: _id,
            label: department ? `${title} · ${department}` : title,
          }))}
          value={job?._id ?? ''}
          onChange={({ target }) => setParams({ jobId: target.value }, { replace: true })}
        />
      </Box>
      <Button size="md" disabled={!job} busy={busy} onClick={() => job && onUse(job._id)}>
        {action}
      </Button>
    </Flex>
  );
}
