import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';

const PINO_WARNING = 40;
const MAX_LENGTH = 400;

const pinoLine = z.object({
  level: z.union([z.number(), z.string()]),
  msg: z.string().optional(),
  err: z.object({ message: z.string() }).optional().catch(undefined),
});
const mongodLine = z.object({ s: z.string(), msg: z.string(), attr: z.unknown().optional() });

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function describe(line: string): string | undefined {
  const json = jsonIn(line);
  const { data: pino } = pinoLine.safeParse(json);
  if (pino) {
    const { level, msg, err } = pino;
    const isTrouble =
      typeof level === 'number' ? level >= PINO_WARNING : ['warn', 'error', 'fatal'].includes(level);
    return isTrouble ? [...new Set([msg, err?.message])].filter(Boolean).join(': ') : undefined;
  }
  const { data: mongod } = mongodLine.safeParse(json);
  if (mongod)
    return ['E', 'F'].includes(mongod.s) ? `${mongod.msg} ${JSON.stringify(mongod.attr ?? {})}` : undefined;
  return line;
}

/** A log line in words for the terminal, or nothing if it is known to be routine. */
export function troubleIn(line: string): string | undefined {
  const text = describe(line);
  // Logs may quote what a visitor sent, which must not steer the terminal.
  return (
    (text &&
      stripVTControlCharacters(text)
        .replace(/\p{Cc}/gu, ' ')
        .slice(0, MAX_LENGTH)
        .trimEnd()) ||
    undefined
  );
}
