import type { ServiceName } from '@muster/contracts';

export type ProcessName = ServiceName | 'gateway';

/** The injection token of this process's name. */
export const PROCESS_NAME = Symbol('process name');
