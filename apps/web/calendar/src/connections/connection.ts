import type { Answer } from '@muster/web/api';

export type Connection = Answer<'GET /interviews/me/calendars'>['data'][number];
