import { runAlone } from '@muster/web/host';
import { remote } from './remote';

runAlone(remote);
