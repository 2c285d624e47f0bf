import { unknownVariablesIn } from '@muster/contracts/plain';
import { useStrings } from './strings';

export function useVariableRule(): { validate(text: string): true | string } {
  const t = useStrings();
  return {
    validate(text) {
      const [name] = unknownVariablesIn(text);
      return name === undefined || t('unknownVariable', { name });
    },
  };
}
