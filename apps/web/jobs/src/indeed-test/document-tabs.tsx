import { api, onApiOrigin, useMutation } from '@muster/web/api';
import { Button } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Failure, FromJob } from './parts';
import { useStrings } from './strings';
import { Validator } from './validator';

interface LoaderProps {
  fill(text: string): void;
}

/** With `preview`, so that the look does not pass for a fetch by Indeed. */
async function readOwnFeed(): Promise<string> {
  const { data: boards } = await api('GET /job-distribution/boards');
  const feedUrl = boards.find(({ id }) => id === 'indeed')?.feedUrl ?? '';
  const response = await fetch(`${onApiOrigin(feedUrl)}?preview=1`, { cache: 'no-store' });
  if (!response.ok) throw new Error(`The feed answered ${response.status}`);
  return response.text();
}

function FeedLoader({ fill }: LoaderProps): ReactNode {
  const t = useStrings();
  const load = useMutation({ mutationFn: readOwnFeed, onSuccess: (xml) => fill(xml) });
  return (
    <>
      <Button size="md" alignSelf="start" busy={load.isPending} onClick={() => load.mutate()}>
        {t('feed.load')}
      </Button>
      <Failure error={load.error} title={t('feed.loadFailed')} />
    </>
  );
}

function QuestionsLoader({ fill }: LoaderProps): ReactNode {
  const t = useStrings();
  const load = useMutation({
    mutationFn: (jobId: string) => api('GET /indeed/questions/:jobId', { params: { jobId } }),
    onSuccess: (document) => fill(JSON.stringify(document, null, 2)),
  });
  return (
    <>
      <FromJob action={t('questions.load')} busy={load.isPending} onUse={load.mutate} />
      <Failure error={load.error} title={t('questions.loadFailed')} />
    </>
  );
}

export function FeedTab(): ReactNode {
  return (
    <Validator
      kind="feed"
      loader={(fill) => <FeedLoader fill={fill} />}
      validate={(xmlContent) => api('POST /indeed/validate-xml', { body: { xmlContent } })}
    />
  );
}

export function QuestionsTab(): ReactNode {
  return (
    <Validator
      kind="questions"
      loader={(fill) => <QuestionsLoader fill={fill} />}
      validate={(questionsJson) => api('POST /indeed/validate-questions', { body: { questionsJson } })}
    />
  );
}
