import { hydrate } from '../shared/hydrate';
import { ApplicationPage } from './application-page';

hydrate(ApplicationPage);
