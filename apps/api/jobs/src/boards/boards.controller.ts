import { api, DEFAULT_SOURCE, LIMITS, sourceName, type ReplyOf, type RequestOf } from '@muster/contracts';
import { fold, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Postings } from '../postings/postings';
import { Boards, presentBoard } from './boards';

const { list, add, setAccount, remove } = api.jobBoards;

/** The same as a visitor's source from that site, so that "XING" and xing.com are counted together. */
const idOf = (name: string): string =>
  sourceName((fold(name).match(/[\p{L}\p{N}]+(?:\.[\p{L}\p{N}]+)*/gu) ?? []).join('-'));

@Controller()
export class BoardsController {
  constructor(
    private readonly boards: Boards,
    private readonly postings: Postings,
    private readonly transactions: Transactions,
  ) {}

  @Handles(list)
  async list(): Promise<ReplyOf<typeof list>> {
    return { data: (await this.boards.all()).map(presentBoard) };
  }

  @Handles(add)
  async add({ body: { name } }: RequestOf<typeof add>): Promise<ReplyOf<typeof add>> {
    const id = idOf(name);
    if (id === DEFAULT_SOURCE) throw refusalAt('name', 'The name needs a letter or a digit');
    return this.transactions.run(async () => {
      const boards = await this.boards.all();
      if (boards.some((board) => board.id === id || fold(board.name) === fold(name)))
        throw new Refusal('JOB_BOARD_EXISTS');
      if (boards.filter(({ isOwn }) => isOwn).length >= LIMITS.ownBoards)
        throw new Refusal('TOO_MANY_JOB_BOARDS');
      const { ownBoards = [] } = await this.boards.settings();
      await this.boards.change({ ownBoards: [...ownBoards.filter((own) => own.id !== id), { id, name }] });
      return { data: presentBoard(await this.boards.one(id)) };
    });
  }

  @Handles(setAccount)
  async setAccount({ params, body }: RequestOf<typeof setAccount>): Promise<ReplyOf<typeof setAccount>> {
    const { id, name, steps } = await this.boards.one(params.board);
    if (!steps.includes('enter-account-id')) throw refusalAt('accountId', `${name} asks for no id`);
    await this.boards.change({ [`accountIds.${id}`]: body.accountId });
    await this.postings.followAll(id);
    return { data: presentBoard(await this.boards.one(id)) };
  }

  @Handles(remove)
  remove({ params }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    return this.transactions.run(async () => {
      const { id, isOwn } = await this.boards.one(params.board);
      if (!isOwn)
        throw new Refusal('JOB_BOARD_NOT_FOUND', { message: 'Only a site that you added can be removed' });
      const { ownBoards = [] } = await this.boards.settings();
      await this.boards.change({
        ownBoards: ownBoards.map((own) => (own.id === id ? { ...own, isRemoved: true } : own)),
      });
      return { message: 'The site is removed' };
    });
  }
}
