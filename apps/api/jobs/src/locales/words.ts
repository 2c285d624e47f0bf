import type { Language } from '@muster/contracts';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

export const WORDS: Record<Language, typeof en> = { en, es, fr, de };
