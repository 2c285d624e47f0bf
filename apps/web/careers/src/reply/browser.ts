import { hydrate } from '../shared/hydrate';
import { ReplyPage } from './reply-page';

hydrate(ReplyPage);
