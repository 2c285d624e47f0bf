import {
  ACTION_TYPES,
  INTERVIEW_DURATIONS,
  INTERVIEW_TYPES,
  isBuiltInTemplate,
  LIMITS,
  WORKFLOW_LIMITS,
} from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Stack, useStageName, useTemplateName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch, type Control } from 'react-hook-form';
import { useStrings } from '../strings';
import { useChoices } from '../use-choices';
import { useConfirmsRejections } from '../use-confirms-rejections';
import { Input } from './input';
import { Rows } from './rows';
import { BLANK_ACTION, type Values } from './values';

interface RowProps {
  control: Control<Values>;
  index: number;
}

/** The other built-in ones speak of an interview or an offer of times, and go out with it. */
const standsAlone = (template: string): boolean =>
  !isBuiltInTemplate(template) || template === 'application_received' || template === 'rejection';

function Settings({ control, index }: RowProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [stageName, templateName] = [useStageName(), useTemplateName()];
  const config = `actions.${index}.config` as const;
  const [job, type, kind] = useWatch({ control, name: ['job', `actions.${index}.type`, `${config}.type`] });
  const { stages } = useChoices(job || null);
  const confirms = useConfirmsRejections();
  const templates = Object.keys(useQuery(apiQuery('GET /settings/emailTemplates')).data ?? {});
  const tags = useQuery(apiQuery('GET /applicants/facets')).data?.data.tags;

  switch (type) {
    case 'send_email': {
      const options = templates.filter(standsAlone).map((value) => ({ value, label: templateName(value) }));
      return (
        <Input
          key={type}
          control={control}
          name={`${config}.template`}
          label={t('editor.template')}
          hint={t('editor.aboutTemplate')}
          options={options}
        />
      );
    }
    case 'move_to_stage': {
      const options = stages.map((stage) => ({ value: stage.id, label: stageName(stage) }));
      return (
        <Input
          key={type}
          control={control}
          name={`${config}.stage`}
          label={t('fields.stage')}
          options={options}
        />
      );
    }
    case 'auto_deny':
      return (
        <Input
          key={type}
          control={control}
          name={`${config}.reason`}
          label={t('editor.reason')}
          hint={t(confirms ? 'editor.aboutDeny' : 'editor.aboutDenyUnconfirmed')}
          maxLength={500}
          isOptional
        />
      );
    case 'schedule_interview':
      return (
        <Stack gap="3">
          <Input
            control={control}
            name={`${config}.type`}
            label={t('editor.interviewType')}
            options={INTERVIEW_TYPES.map((value) => ({ value, label: common(`interviewType.${value}`) }))}
          />
          <Input
            control={control}
            name={`${config}.duration`}
            label={t('editor.duration')}
            isOptional
            options={[
              { value: '', label: t('editor.usualDuration') },
              ...INTERVIEW_DURATIONS.map((count) => ({
                value: String(count),
                label: common('minutes', { count }),
              })),
            ]}
          />
          {kind === 'inPerson' && (
            <Input
              control={control}
              name={`${config}.location`}
              label={t('editor.place')}
              maxLength={300}
              isOptional
            />
          )}
        </Stack>
      );
    default:
      return (
        <Input
          key="tag"
          control={control}
          name={`${config}.tag`}
          label={t('editor.tag')}
          maxLength={LIMITS.tagCharacters}
          suggestions={tags}
        />
      );
  }
}

export function Actions({ control }: Pick<RowProps, 'control'>): ReactNode {
  const t = useStrings();
  const { fields, append, remove } = useFieldArray({ control, name: 'actions' });
  const types = ACTION_TYPES.map((value) => ({ value, label: t(`actionTypes.${value}`) }));
  return (
    <Rows
      title={t('editor.actions')}
      about={t('editor.aboutActions')}
      rows={fields.map(({ id }, index) => ({
        id,
        name: t('editor.action', { number: index + 1 }),
        fields: (
          <>
            <Input
              control={control}
              name={`actions.${index}.type`}
              label={t('editor.actionType')}
              options={types}
            />
            <Settings control={control} index={index} />
            <Input
              control={control}
              name={`actions.${index}.delay`}
              label={t('editor.delay')}
              type="number"
              step="any"
              range={[0, WORKFLOW_LIMITS.delayHours]}
              isOptional
            />
          </>
        ),
      }))}
      columns="minmax(0, 1fr) minmax(0, 1fr) 7.5rem"
      addLabel={t('editor.addAction')}
      least={1}
      most={WORKFLOW_LIMITS.actions}
      onAdd={() => append(BLANK_ACTION)}
      onRemove={remove}
    />
  );
}
