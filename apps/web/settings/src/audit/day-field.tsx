import { DAY_RANGE, validDay } from '@muster/time/day-filters';
import { TextField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';

interface DayFieldProps {
  label: string;
  error?: { message: string };
  day: string | undefined;
  onChange(day: string | undefined): void;
}

/** Keeps a half-typed date to itself, and follows `day` when Back or a link changes it. */
export function DayField({ day, onChange, ...labelling }: DayFieldProps): ReactNode {
  const [typed, setTyped] = useState({ text: day ?? '', over: day });
  if (typed.over !== day)
    setTyped({ text: validDay(typed.text) === day ? typed.text : (day ?? ''), over: day });

  function type(text: string): void {
    setTyped({ text, over: day });
    if (validDay(text) !== day) onChange(validDay(text));
  }

  return (
    <TextField
      {...labelling}
      type="date"
      {...DAY_RANGE}
      value={typed.text}
      onChange={({ target }) => type(target.value)}
    />
  );
}
