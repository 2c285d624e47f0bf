const EXPIRY_MARGIN_MS = 30_000;

interface Claims {
  user?: { id?: unknown } | null;
  exp?: unknown;
}

function claimsOf(token: string): Claims | null {
  const parts = token.split('.');
  if (parts.length !== 3) return null;
  try {
    return JSON.parse(atob((parts[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'))) as Claims | null;
  } catch {
    return null;
  }
}

export function userIdOf(token: string): string | undefined {
  const id = claimsOf(token)?.user?.id;
  return typeof id === 'string' && id ? id : undefined;
}

/** Whether a token is worth sending. Only the server checks its signature. */
export function isUsable(token: string, now: number): boolean {
  const expiry = claimsOf(token)?.exp;
  return (
    userIdOf(token) !== undefined && typeof expiry === 'number' && expiry * 1000 - now > EXPIRY_MARGIN_MS
  );
}
