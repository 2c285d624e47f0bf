import { api, apiQuery, refreshAfter, useQuery } from '@muster/web/api';
import { Button, Card, Flex, Form, Loaded, RowsSkeleton, TextField, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';
import { ZoomCard } from './zoom-card';

function StandingLinkForm({ meetingLink }: { meetingLink: string }): ReactNode {
  const t = useStrings();
  const form = useForm({ values: { meetingLink }, resetOptions: { keepDirtyValues: true } });
  const { errors, isSubmitting } = form.formState;

  async function save(body: { meetingLink: string }): Promise<void> {
    const { data } = await api('PUT /interviews/me', { body });
    form.reset({ meetingLink: data.meetingLink }, { keepDirtyValues: false });
    refreshAfter('interview.availability-saved');
    toast.success(t(data.meetingLink ? 'standing.saved' : 'standing.removed'));
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <TextField
        label={t('standing.label')}
        hint={t('standing.hint')}
        type="url"
        error={errors.meetingLink}
        {...form.register('meetingLink')}
      />
      <Flex>
        <Button type="submit" busy={isSubmitting}>
          {t('standing.save')}
        </Button>
      </Flex>
    </Form>
  );
}

export function VideoCard(): ReactNode {
  const t = useStrings();
  const profile = useQuery(apiQuery('GET /interviews/me'));
  return (
    <>
      <Card title={t('standing.title')}>
        <Loaded query={profile} failure={t('loadFailed')} skeleton={<RowsSkeleton rows={2} />}>
          {({ data }) => <StandingLinkForm meetingLink={data.meetingLink} />}
        </Loaded>
      </Card>
      <ZoomCard />
    </>
  );
}
