// Constants and small rules that the browser shares with the server. Nothing here may import zod.
export * from './anonymous';
export * from './accounts';
export * from './applicants';
export * from './boards';
export * from './countries';
export * from './deliveries';
export * from './errors';
export * from './hiring';
export * from './limits';
export * from './mail';
export * from './news';
export * from './pipeline';
export * from './scheduling';
export * from './sources';
export * from './workflows';
export * from './writing';
export * from './zones';
