export { nodeConfig } from './node-config';
