import type { api, ReplyOf, RequestOf } from '@muster/contracts';
import { asPlainText } from '@muster/rich-text';

export type DraftRequest = RequestOf<typeof api.writing.generateContent>['body'];

export type Draft = Pick<
  ReplyOf<typeof api.writing.generateContent>['data'],
  'content' | 'contentHtml' | 'items'
>;

export const existingText = ({ existingContent = '' }: DraftRequest): string =>
  [existingContent].flat().join('\n');

export const withoutBullet = (line: string): string => line.trim().replace(/^(?:[-*•]|\d{1,2}[.)])\s+/, '');

export function existingItems({ existingContent = '' }: DraftRequest): string[] {
  if (Array.isArray(existingContent)) return existingContent;
  return asPlainText(existingContent).split('\n').map(withoutBullet).filter(Boolean);
}
