import { mount } from '@muster/web/host';
import { routes } from './routes';

mount(routes);
