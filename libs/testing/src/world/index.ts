// For tests that walk the whole contract. Importing it starts servers, which `stopWorldServers` ends.
export { publicTokensOf } from './public-tokens';
export { newWorld } from './records';
export { usualRequest } from './requests';
export { stopWorldServers } from './things';
