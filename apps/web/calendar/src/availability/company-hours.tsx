import type { Availability, InterviewerRow } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter } from '@muster/web/api';
import { InterviewersField } from '@muster/web/scheduling';
import { useCompany } from '@muster/web/session';
import { Card, Notice, Stack, SwitchField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { changesIn, fieldsOf, TYPED_NUMBERS } from './company-fields';
import { daysOf } from './days';
import { HoursForm } from './hours-form';
import { isInBounds } from './number-field';
import { RulesCard, RulesSummary } from './rules-card';
import { useStrings } from './strings';
import { useDraft } from './use-draft';

interface Props {
  company: Availability;
  members: InterviewerRow[];
  canEdit: boolean;
}

export function CompanyHours({ company, members, canEdit }: Props): ReactNode {
  const t = useStrings();
  const params = { companyId: useCompany()._id };
  const { timeZone } = company;
  const draft = useDraft(params.companyId, fieldsOf(company), daysOf(company));
  const { fields, set } = draft;

  async function save(): Promise<void> {
    const answer = await api('PUT /interviews/availability/:companyId', { params, body: changesIn(draft) });
    queryClient.setQueryData(
      apiQuery('GET /interviews/availability/:companyId', { params }).queryKey,
      answer,
    );
    void refreshAfter('interview.availability-saved');
  }

  if (!canEdit)
    return (
      <HoursForm
        draft={draft}
        hours={{ timeZone, days: daysOf(company) }}
        panel={<RulesSummary company={company} />}
      >
        <Notice tone="neutral">{t('readOnly')}</Notice>
      </HoursForm>
    );

  const automatic = (
    <Card>
      <Stack gap="3">
        <SwitchField
          label={t('auto.label')}
          hint={t('auto.hint')}
          value={fields.autoSchedule}
          onChange={(autoSchedule) => set({ autoSchedule })}
        />
        {fields.autoSchedule && !company.isSaved && <Notice tone="info">{t('auto.waiting')}</Notice>}
        {fields.autoSchedule && (
          <InterviewersField
            label={t('auto.pool')}
            whenEmpty={t('auto.noPool')}
            members={members}
            chosen={fields.autoScheduleWith.filter((id) => members.some(({ userId }) => userId === id))}
            onChange={({ interviewerIds = [] }) => set({ autoScheduleWith: interviewerIds })}
          />
        )}
      </Stack>
    </Card>
  );

  return (
    <HoursForm
      draft={draft}
      hours={{ timeZone, days: draft.days, onChange: draft.setDays }}
      invalidField={TYPED_NUMBERS.find((name) => !isInBounds(name, fields[name]))}
      weeklyFoot={automatic}
      panel={<RulesCard draft={draft} />}
      onSave={save}
    />
  );
}
