import { LIMITS } from '@muster/contracts';
import { Refusal } from './refusal';

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

export function parseJsonBody(bytes: Buffer): unknown {
  let value: unknown;
  try {
    // The decoder drops a byte-order mark, which Windows tools write.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // HTTP clients often name a content type on a call that has no body.
    if (!text.trim()) return undefined;
    value = JSON.parse(text);
  } catch (error) {
    const reason = error instanceof SyntaxError ? error.message : 'it is not UTF-8 text';
    throw new Refusal('MALFORMED_JSON', { message: `The request body is not valid JSON: ${reason}` });
  }
  if (isDeeperThan(LIMITS.jsonDepth, value)) throw new Refusal('JSON_TOO_DEEP');
  return value;
}
