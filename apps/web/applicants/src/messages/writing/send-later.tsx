import { addDays } from '@muster/time/days';
import { useFormat } from '@muster/web/i18n';
import { instantsAt } from '@muster/web/scheduling';
import { Button, Form, IconButton, Popover, TextField } from '@muster/web/ui';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

const MORNING = '09:00';

function TimeForm({ onChoose }: { onChoose(instant: string): void }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const form = useForm({
    defaultValues: { time: `${addDays(format.calendarDate(new Date()), 1)}T${MORNING}` },
  });

  async function choose({ time }: { time: string }): Promise<void> {
    const instants = instantsAt(time, format.timeZone);
    const ahead = instants.find((instant) => new Date(instant) > new Date());
    if (ahead) onChoose(ahead);
    else
      form.setError(
        'time',
        { message: t(instants.length > 0 ? 'later.passed' : 'later.invalid') },
        { shouldFocus: true },
      );
  }

  return (
    <Form form={form} onSubmit={choose} failure={t('later.invalid')}>
      <TextField
        type="datetime-local"
        label={t('later.time')}
        hint={format.zone(format.timeZone)}
        error={form.formState.errors.time}
        {...form.register('time')}
      />
      <Button type="submit">{t('later.set')}</Button>
    </Form>
  );
}

export function SendLater({ onChoose }: { onChoose(instant: string): void }): ReactNode {
  const t = useStrings();
  return (
    <Popover
      label={t('later.title')}
      placement="top"
      trigger={
        <IconButton label={t('later.title')}>
          <Clock />
        </IconButton>
      }
    >
      {(close) => (
        <TimeForm
          onChoose={(instant) => {
            onChoose(instant);
            close();
          }}
        />
      )}
    </Popover>
  );
}
