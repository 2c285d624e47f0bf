import { z } from 'zod';
import { anyone } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { prose, tokenParams } from '../core/fields';
import { LIMITS } from '../plain';
import { attachment, attachmentIds, replyPage } from './messages';

const rateLimit = { counter: 'replies', requests: 60, perMinutes: 60 };

export const get = endpoint({
  id: 'notifications.getReplyPage',
  method: 'GET',
  path: '/replies/:token',
  summary: 'The mail that a reply link came in, and the replies sent through it',
  access: anyone,
  params: tokenParams,
  output: data(replyPage),
});

export const send = endpoint({
  id: 'notifications.sendReply',
  method: 'POST',
  path: '/replies/:token',
  summary: 'Answer a mail through its link. The same reply twice counts once',
  access: anyone,
  params: tokenParams,
  rateLimit,
  body: z
    .object({ text: prose(LIMITS.messageCharacters).default(''), attachmentIds })
    .refine((reply) => reply.text || reply.attachmentIds.length > 0, {
      path: ['text'],
      message: 'Please write a message',
    }),
  status: 201,
  output: data(replyPage),
});

export const attach = endpoint({
  id: 'notifications.addReplyAttachment',
  method: 'POST',
  path: '/replies/:token/attachments',
  summary: 'Store a file for a reply',
  access: anyone,
  params: tokenParams,
  rateLimit,
  upload: 'attachment',
  status: 201,
  output: data(attachment.omit({ url: true })),
});
