/** The text of the newest mail that the test inbox's search finds. Empty if there is none. */
export async function latestMail(testInboxUrl: string, query: string): Promise<string> {
  const mail = await fetch(`${testInboxUrl}/view/latest.txt?query=${encodeURIComponent(query)}`);
  const text = await mail.text();
  return mail.ok ? text : '';
}
