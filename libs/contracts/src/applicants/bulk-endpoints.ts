import { z } from 'zod';
import { admins, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, instant, pathId, requiredText } from '../core/fields';
import { sheetChoices } from '../core/sheets';
import { stageId } from '../jobs/pipeline';
import { BULK_KINDS, ERRORS, LIMITS, UNDO_SECONDS } from '../plain';
import { moveFields, runWorkflows, tagNames } from './changes';
import { applicantFilters } from './filters';
import { file } from './schemas';

const { reason, rejectionReason, notify, stage, current } = moveFields;

const action = z.discriminatedUnion('kind', [
  z
    .object({ kind: z.literal('move'), stage, current, reason, notify })
    .refine((to) => to.stage ?? to.current, { path: ['stage'], message: 'A status or a stage is required' }),
  z.object({
    kind: z.literal('reject'),
    rejectionReason,
    reason,
    notify,
    onlyConfirm: z
      .boolean()
      .default(false)
      .describe('Leave alone anyone whose automatic rejection no longer awaits confirmation'),
  }),
  z.object({ kind: z.enum(['tag', 'untag']), tags: tagNames.min(1) }),
  z.object({ kind: z.literal('rescore'), runWorkflows: runWorkflows.optional() }),
  z.object({ kind: z.literal('export'), ...sheetChoices.shape }),
]);
export type BulkOrder = z.output<typeof action>;

const bulkAction = z
  .object({
    _id: id,
    kind: z.enum(BULK_KINDS),
    state: z.enum(['running', 'done', 'undoing', 'undone']),
    total: z.int().describe('Of the present pass: all that were chosen, or all that are to be undone'),
    processed: z.int(),
    changed: z.int().describe('Those that needed no change, and those that failed, are not among them'),
    failures: z.array(
      z.object({
        applicantId: z.string(),
        name: z.string(),
        code: z.enum(Object.keys(ERRORS) as [keyof typeof ERRORS]),
        message: z.string(),
      }),
    ),
    canUndo: z.boolean(),
    undoUntil: instant.optional().describe('When its rejections take effect'),
    file: file.optional().describe('A finished export'),
    createdAt: instant,
  })
  .meta({ id: 'BulkAction' });
export type BulkAction = z.output<typeof bulkAction>;

const bulkParams = z.object({ bulkId: pathId });

const rejectionSettings = z.object({
  reasons: z.array(z.object({ id: z.string(), name: z.string() })),
  undoSeconds: z.int().min(UNDO_SECONDS.least).max(UNDO_SECONDS.most),
  confirmAutomatic: z
    .boolean()
    .describe('Whether a rejection by a first score or a workflow waits for a person'),
});
export type RejectionSettings = z.output<typeof rejectionSettings>;

export const startBulk = endpoint({
  id: 'applicants.startBulk',
  method: 'POST',
  path: '/bulk-actions',
  summary: 'Begin to act on up to 1,000 applicants: those named, or all that match now',
  access: hiringTeam,
  body: z
    .object({
      action,
      ids: z.array(pathId).min(1).max(LIMITS.bulkApplicants, ERRORS.TOO_MANY_APPLICANTS.message).optional(),
      matching: applicantFilters
        .strict()
        .optional()
        .describe('An unknown filter is refused, since passing over it would select more'),
      except: z.array(pathId).max(LIMITS.bulkApplicants).default([]),
    })
    .refine(({ ids, matching }) => !ids !== !matching, {
      path: ['ids'],
      message: 'Give either ids or matching',
    }),
  status: 201,
  output: data(bulkAction),
});

export const listBulk = endpoint({
  id: 'applicants.listBulk',
  method: 'GET',
  path: '/bulk-actions',
  summary: 'One’s own bulk actions of the last day, newest first, up to 20',
  access: hiringTeam,
  output: data(z.array(bulkAction)),
});

export const getBulk = endpoint({
  id: 'applicants.getBulk',
  method: 'GET',
  path: '/bulk-actions/:bulkId',
  summary: 'How far one’s own bulk action has come',
  access: hiringTeam,
  params: bulkParams,
  output: data(bulkAction),
});

export const undoBulk = endpoint({
  id: 'applicants.undoBulk',
  method: 'POST',
  path: '/bulk-actions/:bulkId/undo',
  summary:
    'Take back a move, a rejection or a change of tags, even while it runs. An applicant who has moved since stays',
  access: hiringTeam,
  params: bulkParams,
  output: data(bulkAction),
});

export const getRejectionSettings = endpoint({
  id: 'applicants.getRejectionSettings',
  method: 'GET',
  path: '/rejection-settings',
  summary: 'The company’s reasons for rejection, and how long one can be undone',
  access: hiringTeam,
  output: data(rejectionSettings),
});

export const saveRejectionSettings = endpoint({
  id: 'applicants.saveRejectionSettings',
  method: 'PUT',
  path: '/rejection-settings',
  summary: 'Change them. Past rejections keep the reason that they were given',
  access: admins,
  body: z
    .object({
      reasons: z
        .array(z.object({ id: stageId.optional(), name: requiredText(80) }))
        .min(1)
        .max(50)
        .refine(
          (reasons) => new Set(reasons.map(({ name }) => name.toLowerCase())).size === reasons.length,
          'Two reasons have the same name',
        ),
      undoSeconds: rejectionSettings.shape.undoSeconds,
      confirmAutomatic: rejectionSettings.shape.confirmAutomatic,
    })
    .partial(),
  output: data(rejectionSettings),
});
