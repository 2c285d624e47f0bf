export { Answers, Handles } from './handlers';
export { Rpc, RpcModule } from './rpc';
