export { nodeConfig } from './node-config';
export { SizeBudget } from './size-budget';
