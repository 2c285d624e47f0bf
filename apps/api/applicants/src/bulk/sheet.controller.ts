import { calls, type InputOf, type ReplyOf } from '@muster/contracts';
import { Answers } from '@muster/server/rpc';
import { readersLanguage } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Lists } from '../listing/lists';
import { answersHeading, headingsOf, rowsIn, SHEET_FIELDS } from './spreadsheet';

const { sheetPage } = calls.applicants;

@Controller()
export class SheetController {
  constructor(private readonly lists: Lists) {}

  /** The answers share a column, because the headings go out before most questions are known. */
  @Answers(sheetPage)
  async page({ sheetZone, ...filters }: InputOf<typeof sheetPage>): Promise<ReplyOf<typeof sheetPage>> {
    const language = readersLanguage();
    const rowOf = rowsIn(language, sheetZone);
    const { data, page } = await this.lists.page(filters, {
      select: SHEET_FIELDS,
      present: (record) => [
        ...rowOf(record),
        record.screeningAnswers.map(({ question, answer }) => `${question} ${answer}`).join('\n'),
      ],
    });
    const headings = [...headingsOf(language, sheetZone), answersHeading(language)];
    return { rows: filters.cursor ? data : [headings, ...data], nextCursor: page.nextCursor };
  }
}
