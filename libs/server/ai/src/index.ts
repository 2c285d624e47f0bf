export { configuredModel, LanguageModel, type ModelResult } from './language-model';
