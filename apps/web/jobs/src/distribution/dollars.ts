import { useFormat } from '@muster/web/i18n';

export function useDollars(): (amount: number) => string {
  const format = useFormat();
  return (amount) => format.money(amount, 'USD', { cents: true });
}

export const AMOUNT_FIELD = { type: 'number', min: 0, step: 0.01, inputMode: 'decimal' } as const;
