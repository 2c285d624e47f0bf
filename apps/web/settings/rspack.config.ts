import { remoteConfig } from '../../../tools/build/src/federation-config';

export default remoteConfig({ name: 'settings', port: 4204 });
