export { configuredModel, LanguageModel, type ModelResult } from './language-model';
export type { ModelConfig, Question, Usage } from './types';
