export * from './eventually';
export * from './hiring';
export * from './mail';
export * from './stack';
