import { Readable } from 'node:stream';
import { api, calls, LIMITS, type Endpoint, type Paged, type SheetChoices } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found, readersLanguage, withContext } from '@muster/server/runtime';
import { CSV_TYPE, streamCsv, streamXlsx, timesIn, XLSX_TYPE, type Cell } from '@muster/spreadsheet';
import { utcDayAt } from '@muster/time';
import { phrase, wordingFrom } from '@muster/wording';
import { Injectable } from '@nestjs/common';
import { deviceOf, queryOf, type Exchange } from '../api/exchange';
import { disposition } from '../files/disposition';
import { TABLES, type Table } from './columns';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

const word = wordingFrom({ en, es, fr, de });

export const LIST_EXPORTS: Endpoint[] = [api.exporting.applicants, ...TABLES.keys()];

interface SheetPage {
  rows: Cell[][];
  nextCursor: string | null;
}

type PageRequest = Pick<SheetChoices, 'sheetZone'> & { limit: number; cursor?: string };

/** Reads a list as its caller would, a page at a time, so the file holds what they may see and memory stays flat. */
@Injectable()
export class ListExports {
  constructor(private readonly rpc: Rpc) {}

  async send(endpoint: Endpoint, exchange: Exchange): Promise<void> {
    const { request, reply, caller, confirmAccess } = exchange;
    const { format, separator, ...query } = queryOf(endpoint, request) as SheetChoices;
    const name = endpoint.path.replace('/exports/', '');
    const table = TABLES.get(endpoint);
    const context = currentContext();
    const pageAfter = (cursor?: string): Promise<SheetPage> => {
      const asked = { ...query, cursor, limit: LIMITS.maxPageSize };
      // A stream is read from outside the request's context.
      return withContext(context, () =>
        table ? this.pageOf(table, asked, exchange) : this.rpc.ask(calls.applicants.sheetPage, asked),
      );
    };

    // Before the answer begins, while a refusal can still be given as one.
    const first = await pageAfter();
    await this.rpc.ask(calls.auth.recordAct, {
      action: 'export.list',
      userId: found(caller, 'UNAUTHENTICATED').userId,
      address: request.ip,
      subject: name,
    });

    async function* pages(): AsyncGenerator<Cell[][]> {
      for (let page = first; ; page = await pageAfter(page.nextCursor)) {
        yield page.rows;
        if (!page.nextCursor) return;
        await confirmAccess();
      }
    }
    const today = utcDayAt(Date.now());
    const file = format === 'csv' ? streamCsv(pages(), separator) : streamXlsx(name, pages());
    reply
      .type(format === 'csv' ? CSV_TYPE : XLSX_TYPE)
      .header('content-disposition', disposition('attachment', `${name}-${today}.${format}`))
      .send(Readable.from(file, { objectMode: false }));
  }

  private async pageOf(
    { list, columns }: Table,
    { sheetZone, ...query }: PageRequest,
    { request, caller }: Exchange,
  ): Promise<SheetPage> {
    const { value } = await this.rpc.forward(list, { input: { query, caller, device: deviceOf(request) } });
    const { data, page } = value as Paged<unknown>;
    const timeOf = timesIn(sheetZone);
    const rows = data.map((row) => Object.values(columns).map((cellOf) => cellOf(row, timeOf)));
    const headings = Object.keys(columns).map((column) =>
      word<string>(phrase(`column.${column}`, { zone: sheetZone }), readersLanguage()),
    );
    return { rows: query.cursor ? rows : [headings, ...rows], nextCursor: page.nextCursor };
  }
}
