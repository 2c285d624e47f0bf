import { strToU8, zipSync } from 'fflate';
import {
  asApplicant,
  openImportFile,
  readImport,
  scratchFile,
  wordImport,
  type ReadingChoices,
} from './index';

/** Each row as the applicant that it gives, or as `{row, error}`. */
export async function read(
  content: string | Uint8Array,
  choices: Partial<ReadingChoices> = {},
): Promise<object[]> {
  const handle = await scratchFile();
  try {
    await handle.appendFile(content);
    const file = await openImportFile(handle);
    const rows: object[] = [];
    try {
      for await (const row of (await readImport(file, { timeZone: 'UTC', ...choices })).read())
        rows.push(
          'fault' in row
            ? { row: row.number, error: row.fault }
            : asApplicant(row.applicant, row.resume && { fileName: row.resume.path ?? '' }),
        );
    } finally {
      await file.close();
    }
    return wordImport<object[]>(rows, 'en');
  } finally {
    await handle.close();
  }
}

export const zipOf = (files: Record<string, string | Uint8Array>): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
