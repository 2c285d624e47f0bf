import type { UnreadableCause } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { phrase, wordingFrom, type Phrase } from '@muster/wording';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

export const word = wordingFrom({ en, es, fr, de });

/** Beside the causes that a file gives, a reader may be stopped for its memory, or keep failing. */
export const whyUnreadable = (reason: UnreadableCause | 'too-heavy' | 'failed'): Phrase =>
  phrase(`unreadable.${reason}`, {
    pages: LIMITS.resumePages,
    megabytes: LIMITS.resumeUnpackedBytes / 2 ** 20,
    seconds: LIMITS.resumeReadSeconds,
  });
