import { hydrate } from '../shared/hydrate';
import { ApplyPage } from './apply-page';

hydrate(ApplyPage);
