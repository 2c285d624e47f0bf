import type { Availability, InterviewerProfile } from '@muster/contracts';
import { api, apiQuery, ApiError, queryClient, refreshAfter, useQuery } from '@muster/web/api';
import { timeZonesWith, useFormat } from '@muster/web/i18n';
import { Card, Loaded, RadioCards, SelectField, Stack, TextField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { daysOf, hoursOf } from './days';
import { HoursForm } from './hours-form';
import { capOf, isInBounds, NumberField } from './number-field';
import { RulesSummary } from './rules-card';
import { useStrings } from './strings';
import { useDraft } from './use-draft';

const SOURCES = ['company', 'own'] as const;

interface Fields {
  source: (typeof SOURCES)[number];
  timeZone: string;
  dailyCap: string;
  meetingLink: string;
}

interface Props {
  company: Availability;
  profile: InterviewerProfile;
  isMe: boolean;
}

function MemberHours({ company, profile, isMe }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [refusedLink, setRefusedLink] = useState<string>();
  const saved: Fields = {
    source: profile.hours ? 'own' : 'company',
    timeZone: profile.hours?.timeZone ?? (isMe ? format.timeZone : company.timeZone),
    dailyCap: String(profile.dailyCap ?? ''),
    meetingLink: profile.meetingLink,
  };
  const draft = useDraft(profile.userId, saved, daysOf(profile.hours ?? company));
  const { fields, edits, set } = draft;
  const { timeZone } = fields;
  const hasOwn = fields.source === 'own';

  async function save(): Promise<void> {
    const params = { userId: profile.userId };
    const body = {
      hours: hasOwn ? { timeZone, ...hoursOf(draft.days) } : null,
      dailyCap: capOf(fields.dailyCap),
      meetingLink: edits.fields.meetingLink,
    };
    if (isMe)
      queryClient.setQueryData(
        apiQuery('GET /interviews/me').queryKey,
        await api('PUT /interviews/me', { body }),
      );
    else
      queryClient.setQueryData(
        apiQuery('GET /interviews/interviewers/:userId', { params }).queryKey,
        await api('PUT /interviews/interviewers/:userId', { params, body }),
      );
    void refreshAfter('interview.availability-saved');
  }

  function markLink(error: unknown): string | undefined {
    if (!(error instanceof ApiError && error.issues.some(({ path }) => path === 'meetingLink')))
      return undefined;
    setRefusedLink(fields.meetingLink);
    return 'meetingLink';
  }

  const panel = (
    <>
      <Card title={isMe ? t('member.mine') : profile.name}>
        <Stack gap="4">
          <NumberField
            name="dailyCap"
            hint={t('member.capHint')}
            placeholder={String(company.dailyCap ?? t('rules.noCap'))}
            value={fields.dailyCap}
            onChange={(dailyCap) => set({ dailyCap })}
          />
          {!isMe && (
            <TextField
              type="url"
              name="meetingLink"
              maxLength={500}
              label={t('member.link')}
              hint={t('member.linkHint')}
              error={refusedLink === fields.meetingLink ? { message: t('member.linkInvalid') } : undefined}
              value={fields.meetingLink}
              onChange={({ target }) => set({ meetingLink: target.value })}
            />
          )}
        </Stack>
      </Card>
      <RulesSummary company={company} />
    </>
  );

  return (
    <HoursForm
      draft={draft}
      hours={
        hasOwn
          ? { timeZone, interviewerId: profile.userId, days: draft.days, onChange: draft.setDays }
          : { timeZone: company.timeZone, days: daysOf(company) }
      }
      invalidField={isInBounds('dailyCap', fields.dailyCap) ? undefined : 'dailyCap'}
      panel={panel}
      onSave={save}
      onRefusal={markLink}
    >
      <RadioCards
        hideLabel
        label={t('member.source')}
        options={SOURCES.map((value) => ({
          value,
          label: t(`member.${value}.name`),
          description: t(`member.${value}.about`),
        }))}
        value={fields.source}
        onChange={(source) => set({ source })}
      />
      {hasOwn && (
        <SelectField
          root={{ size: 'sm', maxW: { sm: 'xs' } }}
          label={t('zone.label')}
          options={timeZonesWith(saved.timeZone, timeZone).map((zone) => ({
            value: zone,
            label: format.zone(zone),
          }))}
          value={timeZone}
          onChange={({ target }) => set({ timeZone: target.value })}
        />
      )}
    </HoursForm>
  );
}

export function OwnHours({ company }: Pick<Props, 'company'>): ReactNode {
  const t = useStrings();
  const query = useQuery(apiQuery('GET /interviews/me'));
  return (
    <Loaded query={query} failure={t('loadFailed')}>
      {({ data }) => <MemberHours isMe company={company} profile={data} />}
    </Loaded>
  );
}

export function ColleagueHours({ company, userId }: Pick<Props, 'company'> & { userId: string }): ReactNode {
  const t = useStrings();
  const query = useQuery(apiQuery('GET /interviews/interviewers/:userId', { params: { userId } }));
  return (
    <Loaded query={query} failure={t('loadFailed')}>
      {({ data }) => <MemberHours key={data.userId} isMe={false} company={company} profile={data} />}
    </Loaded>
  );
}
