import { remoteConfig } from '../../../tools/build/src/federation-config';

export default remoteConfig({ name: 'calendar', port: 4203 });
