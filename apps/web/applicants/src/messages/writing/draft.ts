import type { Attachment, Routes } from '@muster/contracts';
import { variablesIn } from '@muster/contracts/plain';

export const NO_TEMPLATE = 'message';

type AttachedFile = Pick<Attachment, '_id' | 'fileName' | 'size'>;
export type Dispatch = Routes['POST /conversations/:applicantId/messages']['input']['body'];

export interface Draft {
  template: string;
  /** Missing while its field is closed. */
  subject?: string;
  content: string;
  attachments: AttachedFile[];
  sendAt?: string;
  /** Changes with every edit, so that only the very same draft counts as sent already. */
  key: string;
}

export const EMPTY: Draft = { template: NO_TEMPLATE, content: '', attachments: [], key: '' };

export const isBlank = ({ template, content, attachments }: Draft): boolean =>
  template === NO_TEMPLATE && !content.trim() && attachments.length === 0;

const variablesOf = ({ subject = '', content }: Draft): string[] => [
  ...variablesIn(subject),
  ...variablesIn(content),
];

/** Whether the candidate would read words that the member has not seen. */
export const needsPreview = (draft: Draft): boolean =>
  draft.template !== NO_TEMPLATE || variablesOf(draft).length > 0;

export const dispatchOf = ({ attachments, ...draft }: Draft): Dispatch => ({
  ...draft,
  attachmentIds: attachments.map(({ _id }) => _id),
});

/** What was typed or attached while `sent` was on its way. */
export const leftAfter = (sent: Draft, now: Draft): Draft => ({
  ...EMPTY,
  content: now.content.startsWith(sent.content) ? now.content.slice(sent.content.length) : now.content,
  attachments: now.attachments.filter(({ _id }) => !sent.attachments.some((gone) => gone._id === _id)),
});
