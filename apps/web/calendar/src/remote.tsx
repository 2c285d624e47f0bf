import type { Remote } from '@muster/web/host';
import { CalendarPage } from './calendar-page';

export const remote: Remote = { sections: { calendar: [{ index: true, element: <CalendarPage /> }] } };
