import type {
  Condition,
  ConditionCheck,
  StepOutcome,
  WorkflowAction,
  WorkflowFields,
} from '@muster/contracts';
import {
  APPLICANT_STATUSES,
  CONDITION_FIELDS,
  questionIdOf,
  takesValue,
  type Operator,
} from '@muster/contracts/plain';
import { useCommonStrings, useFormat, useServerWords } from '@muster/web/i18n';
import { oneOf, useSourceName, useStageName, useTemplateName } from '@muster/web/ui';
import { useStrings } from './strings';
import { useChoices } from './use-choices';
import { useConfirmsRejections } from './use-confirms-rejections';

export const isList = (field: string): boolean => field === 'tags' || field === 'skills';

/** For a list, being equal to an item and containing it are the same. */
export const plainOperator = ({ field, operator }: Pick<Condition, 'field' | 'operator'>): Operator =>
  isList(field) ? (operator.replace('equals', 'contains') as Operator) : operator;

interface Words {
  condition(condition: Condition): string;
  found(check: ConditionCheck): string;
  /** With its delay. */
  action(action: WorkflowAction): string;
  why(outcome: StepOutcome): string | undefined;
  sentence(workflow: Pick<WorkflowFields, 'trigger' | 'actions'>): string;
}

/** Puts a workflow into the reader's language, with the names of a job's stages and questions. */
export function useWords(jobId: string | null): Words {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const server = useServerWords();
  const [stageName, sourceName, templateName] = [useStageName(), useSourceName(), useTemplateName()];
  const { jobs, stages, questions } = useChoices(jobId);
  const confirms = useConfirmsRejections();
  const joined = (parts: string[]): string => new Intl.ListFormat(format.locale).format(parts);
  const quoted = (text: string): string => (text ? t('words.quoted', { text }) : '…');
  const questionOf = (field: string): (typeof questions)[number] | undefined =>
    questions.find(({ id }) => id === questionIdOf(field));

  function nameOf(field: string, value: string): string {
    const status = field === 'status' && oneOf(APPLICANT_STATUSES, value.toLowerCase());
    const stage = field === 'stage' && stages.find(({ id, name }) => id === value || name === value);
    if (status) return common(`applicantStatus.${status}`);
    if (stage) return stageName(stage);
    if (field === 'score' && value && !Number.isNaN(Number(value))) return format.number(Number(value));
    if (field === 'source' && value) return sourceName(value);
    if (field === 'job') return jobs.find(({ _id }) => _id === value)?.title ?? value;
    const question = questionOf(field);
    return question?.options[question.optionValues.indexOf(value)] ?? value;
  }

  function condition(given: Condition): string {
    const { field, operator, value = '' } = given;
    const known = oneOf(CONDITION_FIELDS, field);
    const subject = known
      ? t(`subjects.${known}`)
      : t('subjects.answer', { question: quoted(questionOf(field)?.question ?? questionIdOf(field) ?? '') });
    const shown =
      field === 'score' ? nameOf(field, String(value)) || '…' : quoted(nameOf(field, String(value)));
    return [subject, t(`operators.${plainOperator(given)}`), ...(takesValue(operator) ? [shown] : [])].join(
      ' ',
    );
  }

  function deed({ type, config }: WorkflowAction): string {
    switch (type) {
      case 'send_email':
        return t('deeds.send_email', { name: quoted(templateName(config.template)) });
      case 'move_to_stage':
        return t('deeds.move_to_stage', { name: quoted(nameOf('stage', config.stage)) });
      case 'auto_deny':
        return t(confirms ? 'deeds.auto_deny' : 'deeds.denyUnconfirmed');
      case 'schedule_interview': {
        const kind = common(`interviewType.${config.type ?? 'video'}`);
        const details = config.duration ? `${kind}, ${common('minutes', { count: config.duration })}` : kind;
        return t('deeds.schedule_interview', { details });
      }
      default:
        return t(`deeds.${type}`, { name: quoted(config.tag) });
    }
  }

  function action(given: WorkflowAction): string {
    const { delay } = given;
    if (!(delay > 0)) return deed(given);
    return delay % 24 === 0
      ? t('words.afterDays', { count: delay / 24, deed: deed(given) })
      : t('words.afterHours', { count: delay, deed: deed(given) });
  }

  return {
    condition,
    action,
    found: ({ condition: { field }, found }) =>
      found ? t('run.found', { value: nameOf(field, found) }) : t('run.foundNothing'),
    why: ({ reason, error }) => (error ? server.error(error) : reason && t(`reasons.${reason}`)),
    sentence: ({ trigger: { type, days = 0, conditions }, actions }) =>
      t(conditions.length > 0 ? 'words.sentenceIf' : 'words.sentence', {
        when: type === 'on_days_in_stage' ? t('when.days', { count: days }) : t(`when.${type}`),
        conditions: joined(conditions.map(condition)),
        actions: joined(actions.toSorted((one, other) => one.delay - other.delay).map(action)) || '…',
      }),
  };
}
