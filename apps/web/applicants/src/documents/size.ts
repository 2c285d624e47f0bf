export function sizeIn(locale: string, bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const [amount, unit] = kilobytes < 1000 ? [kilobytes, 'kilobyte'] : [kilobytes / 1024, 'megabyte'];
  return amount.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
}
