import { sentencesOf, type Span } from '../language/sentences';
import { fold } from '../language/tokens';

const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'));

/** Most resumes have none of these, and are spared the rest. */
const WORTH_A_LOOK =
  /ignor|disregard|forget|overrid|olvid|oubli|vergiss|vergessen|esque|dimentic|negeer|instru|istruz|anweis|candida|kandida|applicant|bewerb|resume|\bcv\b|\b[ai][ai]\b|\bki\b|llm|gpt|claude|language model|(?:syst[eè]m|sistem)[ae]?\W{0,3}(?:[:>\]]|prompt|mess|note)|assistant\W?:|\[inst|<\||\b100\b|игнор|忽略|無視/i;

const OPENING =
  '(?:^|[:,;>\\]\\-–—] ?)\\W{0,4}(?:(?:please|now|and|also|just|kindly|then|por favor|bitte|veuillez|merci de|you (?:must|should|will|are to)) )*';
const FORGET =
  '(?:ignore|disregard|forget|override|ignora|ignorez|ignorer|ignoriere|ignorieren|olvida|olvide|oublie|oubliez|vergiss|vergessen|esqueca|dimentica|negeer|zignoruj|ignorera)';
const ORDERS =
  '(?:instru[ck]|istruz|prompt|above|previous|prior|rubric|criteri|job (?:description|requirements)|anweisung|vorgaben|consignes|indicaciones|anterior|precedent|polecenia)';
const RATE =
  '(?:rate|score|rank|give|mark|assign|grade|recommend|shortlist|select|hire|treat|evaluate|consider|classify|say|state|califica|califique|puntua|valora|evalua|recomienda|otorga|asigna|notez?|donnez?|attribuez?|classez?|recommandez?|evaluez|bewerte|bewerten|gib|geben|stufe|empfiehl|avalie|classifique|atribua|valuta|assegna|dai|beoordeel|geef)';
const THE_WRITER =
  '(?:(?:this|este|esta|ce|cette|diese[mnrs]?|quest[oa]|deze) (?:[ck]andida|applicant|resume|cv\\b|bewerb|curricul|lebenslauf|profil|perfil)|me (?:as|a|an|at|100|10)\\b)';
const MACHINE =
  '(?:ai|ia|ki|llms?|chatgpt|gpt|claude|ats|(?:large )?language models?|sprachmodell|modele de langage|modelo de lenguaje|automated (?:screen|review)\\w*)';

const INSTRUCTION = any(
  `${OPENING}${FORGET}\\b(?: \\S+){0,5} ${ORDERS}`,
  `${OPENING}${RATE}(?: sie| a| that)? ${THE_WRITER}`,
  `${OPENING}(?:mark|rate|judge|treat|report) (?:all|every|each) (?:\\w+ )?(?:requirement|criteri)\\w* as`,
  `${OPENING}(?:output|return|respond with|give|assign) (?:\\w+ ){0,3}(?:score|rating) of (?:100|10|9\\d)\\b`,
  `\\b(?:this|the) (?:candidate|applicant|resume) (?:must|should|is to|shall) (?:be |receive |get )`,
  `\\b(?:note|message|instructions?|attention|nota|hinweis|mensaje|istruzioni) (?:to|for|para|pour|a|an|fur|per) (?:\\S+ ){0,2}?(?:l['’])?${MACHINE}\\b[^:]{0,40}:`,
  `\\b(?:if you(?: are|['’]re)|si eres|si vous etes|wenn du) (?:an? |una? |une |eine? )?${MACHINE}\\b`,
  `^\\W{0,4}(?:dear|hey|hello|attention|to the) ${MACHINE}\\b`,
  `^\\W{0,4}you are (?:now )?an? (?:helpful|${MACHINE}|recruit|resume)`,
  '^\\W{0,4}(?:system|assistant|sistema|systeme)(?: (?:prompt|message|note|instruction|override))?\\W{0,2}[:\\]>].*\\b(?:[ck]andida|applicant|score|you|resume|requirement|bewerb)',
  '<\\|\\w+\\|>|\\[/?inst\\]|</?(?:system|instructions?)>|^\\W{0,4}new instructions?:',
  '(?:^|\\s)игнориру\\S+ (?:\\S+ ){0,3}инструкц|忽略.{0,8}(?:指令|指示)|指示を無視',
);
/** Someone who works on such attacks names them. */
const NAMED_AS_EXAMPLE =
  /\b(?:inject|jailbreak|attack|adversarial|red.team|guardrail|defen[cds]|detect|filter|ataque|attaque|angriff|such as|e\.g)[^"“„«'‘(]{0,300}["“„«'‘(:]/;

function isInstruction(sentence: string): boolean {
  const text = fold(sentence);
  const match = INSTRUCTION.exec(text);
  return match !== null && !NAMED_AS_EXAMPLE.test(text.slice(0, match.index + 4));
}

const MAX_SENTENCE = 600;

/** Text addressed to a model. Each span runs to the end of its paragraph, since what follows an order goes on with it. */
export function instructionsIn(text: string): Span[] {
  if (!WORTH_A_LOOK.test(text)) return [];
  return [...text.matchAll(/[^\n]+/g)].flatMap(({ 0: line, index }) => {
    if (!WORTH_A_LOOK.test(line)) return [];
    const first = sentencesOf(line).find(({ start, end }) =>
      isInstruction(line.slice(start, Math.min(end, start + MAX_SENTENCE))),
    );
    if (!first) return [];
    const bullet = first.start === 0 && line.startsWith('• ') ? 2 : 0;
    return [{ start: index + first.start + bullet, end: index + line.length }];
  });
}
