export * from './eventually';
export * from './hiring';
export * from './interviewing';
export * from './mail';
export * from './model-server';
export * from './panel';
export * from './stack';
export * from './zoom-server';
