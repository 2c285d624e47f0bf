import type { Condition, WorkflowAction, WorkflowFields } from '@muster/contracts';
import { takesValue, type ActionType, type InterviewType, type TriggerType } from '@muster/contracts/plain';
import { plainOperator } from '../use-words';

interface ActionValues {
  type: ActionType;
  /** Every kind's settings, so that trying another kind loses none. */
  config: Record<'template' | 'tag' | 'stage' | 'reason' | 'duration' | 'location', string> & {
    type: InterviewType;
  };
  delay: string;
}

/** The paths are the API's, so that its complaints find their fields. */
export interface Values extends Pick<WorkflowFields, 'name' | 'description' | 'isActive' | 'tags'> {
  job: string;
  trigger: { type: TriggerType; days: string; conditions: (Condition & { value: string })[] };
  actions: ActionValues[];
}

export const BLANK_ACTION: ActionValues = {
  type: 'add_tag',
  config: { template: '', tag: '', stage: '', reason: '', duration: '', location: '', type: 'video' },
  delay: '0',
};

export const BLANK: WorkflowFields = {
  name: '',
  description: '',
  isActive: true,
  tags: [],
  job: null,
  trigger: { type: 'on_application', conditions: [] },
  actions: [{ type: 'add_tag', config: { tag: '' }, delay: 0 }],
};

export const valuesOf = ({
  name,
  description,
  isActive,
  tags,
  job,
  trigger,
  actions,
}: WorkflowFields): Values => ({
  name,
  description,
  isActive,
  tags,
  job: job ?? '',
  trigger: {
    type: trigger.type,
    days: String(trigger.days ?? 7),
    conditions: trigger.conditions.map((condition) => ({
      field: condition.field,
      operator: plainOperator(condition),
      value: String(condition.value ?? ''),
    })),
  },
  actions: actions.map(({ type, config, delay }) => ({
    type,
    config: {
      ...BLANK_ACTION.config,
      ...Object.fromEntries(Object.entries(config).map(([key, value]) => [key, String(value)])),
    },
    delay: String(delay),
  })),
});

function actionOf({ type, config, delay: hours }: ActionValues): WorkflowAction {
  const delay = Number(hours);
  switch (type) {
    case 'send_email':
      return { type, config: { template: config.template }, delay };
    case 'move_to_stage':
      return { type, config: { stage: config.stage }, delay };
    case 'auto_deny':
      return { type, config: { reason: config.reason }, delay };
    case 'schedule_interview': {
      const location = config.type === 'inPerson' ? config.location : undefined;
      return {
        type,
        config: { type: config.type, duration: Number(config.duration) || undefined, location },
        delay,
      };
    }
    default:
      return { type, config: { tag: config.tag }, delay };
  }
}

export const workflowOf = ({
  job,
  trigger: { type, days, conditions },
  actions,
  ...rest
}: Values): WorkflowFields => ({
  ...rest,
  job: job || null,
  trigger: {
    type,
    days: type === 'on_days_in_stage' ? Number(days) : undefined,
    conditions: conditions.map(({ field, operator, value }) => ({
      field,
      operator,
      value: !takesValue(operator) ? undefined : field === 'score' && value ? Number(value) : value,
    })),
  },
  actions: actions.map(actionOf),
});
