import { posix } from 'node:path';
import type { ZipItem } from './files/zip-entries';
import { percentDecoded } from './values/links';
import { keyOf, keysIn } from './values/text';

export interface Owner {
  name: string;
  email: string;
  externalId: string;
}

const RESUME_WORDS = new Set(keysIn('cv, resume, curriculum, vitae, lebenslauf'));
const NO_RESUME = /cover|letter|anschreiben|lettre|carta|zeugnis|offer|photo|\.(png|jpe?g|gif)$/i;

const stemOf = (name: string): string => name.replace(/\.(pdf|docx?|odt|rtf|txt)$/i, '');
const plain = (path: string): string =>
  path
    .normalize()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');

/** "Müller_Anna_CV 2024" and "anna-mueller" give the same. */
const personKey = (text: string): string =>
  keyOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/['’]/g, ''))
    .replace(/([aou])e/g, '$1')
    .split(' ')
    .filter((word) => !RESUME_WORDS.has(word) && !/\d/.test(word))
    .sort()
    .join(' ');

const MAX_FOLDERS_COMPARED = 6;

/** "a/b/c", "b/c" and "c". */
function endingsOf(path: string): string[] {
  const parts = path.split('/').slice(-1 - MAX_FOLDERS_COMPARED);
  return parts.map((_, index) => parts.slice(index).join('/'));
}

/** Finds a row's resume among the files of a ZIP. Whatever fits two files finds neither. */
export class ResumeFinder {
  private readonly byKey = new Map<string, ZipItem | null>();
  /** Whose name found a file. Null once a namesake has found it too. */
  private readonly claims = new Map<ZipItem, string | null>();

  constructor(items: ZipItem[]) {
    for (const item of items) {
      const keys = endingsOf(plain(item.path)).map((ending) => `path:${ending}`);
      const [stem, folder] = [stemOf(posix.basename(item.path)), posix.basename(posix.dirname(item.path))];
      keys.push(`stem:${plain(stem)}`);
      // A file called only "resume.pdf" is told by its folder.
      const isMarked = keyOf(stem)
        .split(' ')
        .some((word) => RESUME_WORDS.has(word));
      if (!NO_RESUME.test(posix.basename(item.path)) || isMarked)
        for (const label of isMarked ? [stem, folder] : [stem])
          keys.push(
            `own:${plain(label)}`,
            `name:${personKey(label)}`,
            ...(label.match(/\d{4,}/g) ?? [])
              .filter((id) => !/^(19|20)\d\d$/.test(id))
              .map((id) => `own:${id}`),
          );
      for (const key of new Set(keys)) this.byKey.set(key, this.byKey.has(key) ? null : item);
    }
  }

  /** By a path, a file's name or a link's end. A cell may list several files, of which the first that is there counts. */
  named(cell: string): ZipItem | undefined {
    for (const given of new Set([cell, ...cell.split(/[,;|\n]/).map((part) => part.trim())])) {
      const path = plain(/^https?:/i.test(given) ? percentDecoded(given.replace(/[?#].*/, '')) : given);
      // The same name in another folder is another person's file.
      const item = endingsOf(path)
        .map((ending, index) => {
          const found = this.byKey.get(`path:${ending}`);
          const isGeneric =
            index > 0 && !ending.includes('/') && !personKey(stemOf(ending)) && !/\d/.test(ending);
          return isGeneric ? undefined : found;
        })
        .find(Boolean);
      const found = item ?? this.byKey.get(`stem:${path}`);
      if (found) return found;
    }
    return undefined;
  }

  /** Every row is announced before any is looked up, so that namesakes get no file rather than each other's. */
  announce(owner: Owner): void {
    const item = this.byName(owner);
    const who = owner.email || owner.externalId || owner.name;
    if (item)
      this.claims.set(
        item,
        (this.claims.get(item) ?? (this.claims.has(item) ? null : who)) === who ? who : null,
      );
  }

  /** By a file or folder that is named after the person, their address or their id. */
  of(owner: Owner): ZipItem | undefined {
    const own = [owner.email, owner.externalId]
      .filter(Boolean)
      .map((label) => this.byKey.get(`own:${plain(label)}`));
    const namesake = this.byName(owner);
    return own.find(Boolean) ?? (namesake && this.claims.get(namesake) !== null ? namesake : undefined);
  }

  private byName({ name }: Owner): ZipItem | undefined {
    const key = this.byKey.size > 0 && personKey(name);
    return (key && this.byKey.get(`name:${key}`)) || undefined;
  }
}
