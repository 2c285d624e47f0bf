import { remoteConfig } from '../../../tools/build/src/federation-config';

export default remoteConfig({ name: 'applicants', port: 4202 });
