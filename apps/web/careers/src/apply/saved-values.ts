// What was typed outlives a reload, in this tab only. Storage may be missing, full or forbidden: the form then
// works without it.
import { REFERRER, type Values } from './application';

const keyOf = (jobId: string): string => `application:${jobId}`;

function savedValues(jobId: string): Values {
  try {
    const saved = Object.entries(JSON.parse(window.sessionStorage.getItem(keyOf(jobId)) ?? '{}') as object);
    return Object.fromEntries(saved.filter(([, value]) => typeof value === 'string'));
  } catch {
    return {};
  }
}

export function startingValues(jobId: string): Values {
  return typeof document === 'undefined' ? {} : { [REFERRER]: document.referrer, ...savedValues(jobId) };
}

export function saveValues(jobId: string, values: Values): void {
  try {
    if (Object.keys(values).length > 0) window.sessionStorage.setItem(keyOf(jobId), JSON.stringify(values));
    else window.sessionStorage.removeItem(keyOf(jobId));
  } catch {
    // See above.
  }
}
