export { Answers, Handles } from './handlers';
export { awaitedRequests, PULSE_MS } from './pulses';
export { NoAnswer, Rpc, RpcModule } from './rpc';
