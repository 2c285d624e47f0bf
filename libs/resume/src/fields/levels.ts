import { fold, wordSet, wordsOf } from '../layout/words';

const LEVELS =
  wordSet(`native fluent fluency bilingual conversational basic basics beginner elementary intermediate advanced
  expert proficient professional good excellent fair limited mother working skillful experienced novice master
  nativo nativa materna materno avanzado intermedio basico medio alto fluido bilingue experto
  courant courante maternelle natif notions intermediaire avance debutant scolaire professionnel lu
  muttersprache fliessend fließend verhandlungssicher grundkenntnisse gut gute fortgeschritten
  fluente avancado intermediario madrelingua madre buono buona ottimo ottima scolastico avanzato base discreto
  moedertaal vloeiend goed ojczysty biegly modersmal flytande 母语 流利 a1 a2 b1 b2 c1 c2`);

const BESIDE_LEVELS =
  wordSet(`or and speaker proficiency level full tongue language upper lower very spoken written user
  independent knowledge cefr nivel lengua lingua langue niveau livello ecrit parle sehr in wort und schrift kenntnisse o y
  e et ou`);

/** "Fluent", "B2", "sehr gut" or "5 years". */
export function isLevel(text: string): boolean {
  if (text.length > 50) return false;
  if (/^\d{1,2}\+? years?$/.test(fold(text))) return true;
  const words = wordsOf(text);
  return (
    words.some((word) => LEVELS.has(word)) &&
    words.every((word) => LEVELS.has(word) || BESIDE_LEVELS.has(word))
  );
}
