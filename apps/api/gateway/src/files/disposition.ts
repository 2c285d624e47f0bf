/** RFC 6266: a plain name for old clients, and the true one percent-encoded. */
export function disposition(kind: 'inline' | 'attachment', name: string): string {
  const encoded = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');
  return `${kind}; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded}`;
}
