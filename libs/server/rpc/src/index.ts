export { Answers, Handles } from './handlers';
export { NoAnswer, Rpc, RpcModule } from './rpc';
