import { remoteConfig } from '../../../tools/build/src/federation-config';

export default remoteConfig({ name: 'jobs', port: 4201 });
