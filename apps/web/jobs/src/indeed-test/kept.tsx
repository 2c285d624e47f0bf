import { createContext, use, useState, type ReactNode } from 'react';

type Values = Record<string, unknown>;

const Kept = createContext<[Values, (change: (last: Values) => Values) => void]>([{}, () => undefined]);

export function KeepBetweenTabs({ children }: { children: ReactNode }): ReactNode {
  return <Kept value={useState<Values>({})}>{children}</Kept>;
}

/** State that outlasts its tab, which is unmounted while another is open. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [values, change] = use(Kept);
  return [
    name in values ? (values[name] as T) : initial,
    (value) => change((last) => ({ ...last, [name]: value })),
  ];
}
