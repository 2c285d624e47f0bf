import type { UnreadableCause } from '@muster/contracts';
import type { Assessment, EvaluationInput } from '@muster/matching';
import type { Brief } from '@muster/matching/model';
import type { ReadResume } from '@muster/resume';
import type { Phrase } from '@muster/wording';

interface Unreadable {
  cause?: UnreadableCause;
  error: Phrase;
}

export type Reading = ReadResume | Unreadable;

export type ScreenerRequest =
  | { kind: 'read'; file: Uint8Array; ocr: boolean }
  | ({ kind: 'assess' } & Omit<EvaluationInput, 'now'>)
  | ({ kind: 'brief' } & Pick<EvaluationInput, 'resume' | 'job'>);

export type ScreenerReply<Kind extends ScreenerRequest['kind'] = ScreenerRequest['kind']> =
  { read: ReadResume; assess: Assessment; brief: Brief }[Kind] | Unreadable;
