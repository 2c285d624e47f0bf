import { WEEKDAYS } from '@muster/contracts/plain';
import {
  Button,
  chakra,
  Flex,
  Notice,
  SidePanelLayout,
  Stack,
  Tabs,
  Text,
  toast,
  useErrorMessage,
  useUrlState,
} from '@muster/web/ui';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { DateExceptions } from './date-exceptions';
import { exceptionsIn, faultsIn, fieldName, isWeekday, type Days } from './days';
import { focusField } from './focus-field';
import { useStrings } from './strings';
import type { Draft } from './use-draft';
import { WeeklySchedule, type DaysProps } from './weekly-schedule';

function firstFaultIn(days: Days): { dayKey: string; name: string } | undefined {
  const inOrder = [...WEEKDAYS.map((weekday) => [weekday, days[weekday]] as const), ...exceptionsIn(days)];
  return inOrder.flatMap(([dayKey, day]) =>
    faultsIn(day).map((fault) => ({ dayKey, name: fieldName(dayKey, fault) })),
  )[0];
}

interface Props {
  hours: DaysProps;
  draft: Pick<Draft<object>, 'isDirty' | 'drop'>;
  /** The name of a field of the panel that keeps the form from being saved. */
  invalidField?: string;
  /** Left out for settings that can only be read. */
  onSave?(): Promise<void>;
  /** Shows a refusal at a field of the panel if it belongs to one, and names that field. */
  onRefusal?(error: unknown): string | undefined;
  /** Stands under the weekly hours. */
  weeklyFoot?: ReactNode;
  panel: ReactNode;
  /** Stands above both tabs. */
  children?: ReactNode;
}

/** What the company's settings and a member's share: the two tabs of hours, and saving. */
export function HoursForm({
  hours,
  draft,
  invalidField,
  onSave,
  onRefusal,
  weeklyFoot,
  panel,
  children,
}: Props): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [, setParams] = useUrlState();
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const saveButton = useRef<HTMLButtonElement>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!onSave || isSaving) return;
    setFailure(undefined);
    const fault = firstFaultIn(hours.days);
    if (fault) {
      const place = isWeekday(fault.dayKey)
        ? { section: undefined }
        : { section: 'exceptions', exception: fault.dayKey };
      setParams(place, { replace: true });
    }
    const refused = fault?.name ?? invalidField;
    if (refused) return focusField(refused);

    setSaving(true);
    try {
      await onSave();
      draft.drop();
      toast.success(t('saved'));
    } catch (error) {
      const field = onRefusal?.(error);
      if (field) focusField(field);
      else setFailure(messageOf(error, t('saveFailed')));
    } finally {
      setSaving(false);
    }
  }

  function discard(): void {
    draft.drop();
    setFailure(undefined);
    saveButton.current?.focus();
  }

  const weekly = (
    <Stack gap="4">
      <WeeklySchedule {...hours} />
      {weeklyFoot}
    </Stack>
  );

  return (
    // The margin keeps a focused field clear of the save bar.
    <chakra.form
      noValidate
      onSubmit={(event) => void submit(event)}
      css={{ '& :is(input, select, button)': { scrollMarginBlock: '7rem' } }}
    >
      <SidePanelLayout panel={panel}>
        {children}
        <Tabs
          param="section"
          label={t('sections')}
          tabs={[
            { id: 'weekly', label: t('weekly.tab'), content: weekly },
            { id: 'exceptions', label: t('exceptions.tab'), content: <DateExceptions {...hours} /> },
          ]}
        />
      </SidePanelLayout>
      {onSave && (
        <Stack
          position={draft.isDirty || failure ? 'sticky' : undefined}
          bottom="0"
          zIndex="2"
          gap="3"
          mt="4"
          py="3"
          bg="bg"
          boxShadow="0 -1px {colors.border}"
        >
          {failure && (
            <Notice tone="error" role="alert">
              {failure}
            </Notice>
          )}
          <Flex align="center" wrap="wrap" gap="2">
            <Button ref={saveButton} type="submit" variant="solid" busy={isSaving}>
              {t('save')}
            </Button>
            {draft.isDirty && <Button onClick={discard}>{t('discard')}</Button>}
            <Text role="status" ms="1" textStyle="detail" color="fg.muted">
              {draft.isDirty && t('unsaved')}
            </Text>
          </Flex>
        </Stack>
      )}
    </chakra.form>
  );
}
