export { CriteriaSuggestions } from './criteria/criteria-suggestions';
export { DraftButton } from './draft-button';
export { DescriptionEditor } from './editor/description-editor';
export { WritingHints } from './hints/writing-hints';
