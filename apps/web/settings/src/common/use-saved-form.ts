import { useUnsavedGuard } from '@muster/web/ui';
import { useEffect } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { isSame } from './changes';

/** A form over saved values. It follows them until something is changed, and then guards the change. */
export function useSavedForm<Values extends FieldValues>(saved: Values): UseFormReturn<Values> {
  const form = useForm<Values>({ defaultValues: saved as DefaultValues<Values> });
  const { isDirty, isSubmitting, defaultValues } = form.formState;
  useUnsavedGuard(isDirty);

  const isBehind = !isDirty && !isSubmitting && !isSame(saved, defaultValues);
  useEffect(() => {
    if (isBehind) form.reset(saved);
  }, [form, isBehind, saved]);

  return form;
}
