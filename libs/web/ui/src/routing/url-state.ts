import { useLocation, useNavigate } from 'react-router-dom';

type Changes = Record<string, string | undefined>;
type SetParams = (changes: Changes, options?: { replace?: boolean }) => void;

/** The URL's query as screen state. Setting a parameter to nothing removes it, and the others are kept. */
export function useUrlState(): [URLSearchParams, SetParams] {
  const navigate = useNavigate();
  const location = useLocation();

  const setParams: SetParams = (changes, { replace } = {}) => {
    // The window's own address has a change from a moment ago that the router may not have rendered yet.
    const params = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    void navigate(
      { search: String(params) },
      { replace, state: location.state as unknown, preventScrollReset: true },
    );
  };

  return [new URLSearchParams(location.search), setParams];
}

/** A parameter's value if it is one of `values`. Anyone can type a URL. */
export const oneOf = <Value extends string>(
  values: readonly Value[],
  text: string | null,
): Value | undefined => values.find((value) => value === text);
