import { hydrate } from '../shared/hydrate';
import { RequestPage } from './request-page';

hydrate(RequestPage);
