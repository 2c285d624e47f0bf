import { api, useMutation } from '@muster/web/api';
import { Button, Card, Stack, Text, TextField, useErrorMessage } from '@muster/web/ui';
import { Send } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useKept } from './kept';
import { CodeField, Failure, FromJob, SideBySide } from './parts';
import { SendLog, useSendLog } from './send-log';
import { SignatureCard } from './signature-card';
import { useStrings } from './strings';

export function ApplicationTab(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const log = useSendLog();
  const urlField = useRef<HTMLInputElement>(null);
  const [postUrl, setPostUrl] = useKept('postUrl', '');
  const [applicationData, setApplicationData] = useKept('application', '');
  const [wasTried, setWasTried] = useState(false);

  const generate = useMutation({
    mutationFn: (jobId: string) => api('GET /indeed/test-application/:jobId', { params: { jobId } }),
    onSuccess(draft) {
      setApplicationData(JSON.stringify(draft.applicationData, null, 2));
      if (!postUrl.trim()) setPostUrl(draft.postUrl);
    },
  });
  const send = useMutation({
    mutationFn: (body: { postUrl: string; applicationData: string }) =>
      api('POST /indeed/test-application', { body }),
    onSuccess: ({ result }, sent) => log.add({ postUrl: sent.postUrl, result }),
    onError: (error, sent) =>
      log.add({ postUrl: sent.postUrl, refusal: messageOf(error, t('application.failed')) }),
  });

  function submit(): void {
    setWasTried(true);
    if (postUrl.trim()) send.mutate({ postUrl, applicationData });
    else urlField.current?.focus();
  }

  return (
    <SideBySide>
      <Card title={t('application.title')}>
        <Stack gap="4">
          <FromJob action={t('application.generate')} busy={generate.isPending} onUse={generate.mutate} />
          <Failure error={generate.error} title={t('application.generateFailed')} />
          <TextField
            ref={urlField}
            type="url"
            label={t('application.url')}
            hint={t('application.urlHint')}
            error={wasTried && !postUrl.trim() ? { message: t('application.urlMissing') } : undefined}
            value={postUrl}
            onChange={({ target }) => setPostUrl(target.value)}
          />
          <CodeField
            label={t('application.field')}
            rows={14}
            value={applicationData}
            onChange={({ target }) => setApplicationData(target.value)}
          />
          <Text textStyle="detail" color="fg.muted">
            {t('application.effects')}
          </Text>
          <Button
            variant="solid"
            alignSelf="start"
            disabled={!applicationData.trim()}
            busy={send.isPending}
            onClick={submit}
          >
            <Send />
            {t('application.send')}
          </Button>
        </Stack>
      </Card>
      <Stack gap="4">
        <SendLog entries={log.entries} onClear={log.clear} />
        <SignatureCard />
      </Stack>
    </SideBySide>
  );
}
