import type { LoggerService } from '@nestjs/common';
import { pino, type Logger } from 'pino';
import { contextIfAny } from './context';

/** Database and mail errors quote the address that they concern, and logs must hold no candidate's details. */
export const withoutAddresses = (text: string): string =>
  text.replace(/[^\s"'<>()]+/g, (word) => (/[^/]@[^/]+$/.test(word) ? '[address]' : word));

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutAddresses(String(error)) };
  return {
    type: error.name,
    message: withoutAddresses(error.message),
    stack: withoutAddresses(error.stack ?? ''),
  };
}

export const log: Logger = pino({
  serializers: { err: describeError },
  timestamp: pino.stdTimeFunctions.isoTime,
  base: { pid: process.pid },
  mixin: () => {
    const { requestId, companyId, traceparent } = contextIfAny() ?? {};
    return { requestId, companyId: companyId ?? undefined, traceId: traceparent?.split('-')[1] };
  },
});

/** Nest reports each module that it loads, which is only of use when debugging. */
export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) => log.error({ err: message }, String(message)),
};
