// Recognises the questions that boards treat apart, in English, Spanish, French and German.
import { fold } from '@muster/server/database';

interface Worded {
  question: string;
  options: string[];
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join('|')})\\b`);

const plain = (text: string): string =>
  fold(text.slice(0, 500))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const TRAIT =
  '(?:gender(?: identity)?|sex|sexual orientation|pronouns|race|racial|ethnicity|ethnic|disability|veteran|' +
  'genero|sexo|raza|etnia|origen etnico|discapacidad|genre|sexe|origine ethnique|handicap|geschlecht|ethnische|' +
  'herkunft|(?:schwer)?behinderung)';

/** The trait must be the candidate's own: "experience with disability services" is about the work. */
const ABOUT_ONESELF = anyOf(
  `(?:your|su|tu|votre|ihre?|ihrem|deine?) (?:\\w+ )?${TRAIT}(?! (?:care|services?|support|experience|work|claims|equality|studies|car|team|awareness|training))`,
  `(?:what|which|welche[msr]?|quel|quelle|que) ${TRAIT} (?:(?:and|or) \\w+ |groups? |category |categories )?(?:do|are|is|best|haben|sind|fuhlen|ordnen|vous|etes|se|te)`,
  '(?:veteran|disability) status',
  'self identif\\w+|identify as',
  '(?:are you|you are|consider yourself(?: to be)?) (?:an? )?(?:(?:protected|military|disabled|us|u s) )*(?:veteran|disabled|hispanic|latin[oax]|male|female|man|woman|transgender|(?:person|individual) with an? disability)',
  '(?:have|had|having) (?:an?|any) (?:(?:physical|mental|known|recognized|recognised|or) )*disabilit(?:y|ies)(?! (?:care|services?|support|experience))(?<!(?:who|that) (?:have|had) .*)',
  '(?:you|ever) served? in the (?:u s |us |united states )?(?:military|armed forces)',
  'tienes? (?:usted )?(?:una|alguna) discapacidad|(?:es usted|eres) (?:un |una )?veteran[oa]',
  'etes vous (?:en situation de handicap|reconnu\\w* travailleu\\w+ handicape\\w*)|avez vous (?:un handicap|une rqth)',
  'sind sie (?:schwer)?behindert|(?:haben sie|liegt)(?: bei ihnen)? eine (?:\\w+ )?(?:schwer)?behinderung',
);

/** A label such as "Race / ethnicity (optional)". */
const ONLY_TRAITS = new RegExp(
  `^(?:(?:eeo|protected|please|select|indicate) )*${TRAIT}(?: (?:${TRAIT}|and|or|origin|group|background|optional|voluntary|opcional|facultatif|freiwillig))*$`,
);

const TELLING_OPTIONS = [
  /^(?:(?:fe)?male|man|woman|non ?binary|hombre|mujer|masculino|femenino|homme|femme|mannlich|weiblich|divers)$/,
  /hispanic|latino|african american|pacific islander|alaska native|two or more races|caucasian/,
  /protected veteran|not a veteran|have a disability/,
];

/** Whether it asks for the candidate's ethnicity, gender, disability or veteran status. */
export function isDemographic({ question, options }: Worded): boolean {
  const wording = plain(question);
  const labels = options.slice(0, 100).map(plain);
  return (
    ABOUT_ONESELF.test(wording) ||
    ONLY_TRAITS.test(wording) ||
    TELLING_OPTIONS.some((pattern) => labels.filter((label) => pattern.test(label)).length >= 2)
  );
}

const CONTACT = anyOf(
  '(?:(?:tele|cell)?phone|mobile|cell|contact|whatsapp) (?:number|no)|e ?mail address',
  'your (?:\\w+ )?(?:e ?mail|(?:tele)?phone)$',
  '^(?:e ?mail|(?:tele)?phone|mobile|telefono?|courriel)$',
  'numero de (?:telefono|movil|celular|telephone|portable)|correo electronico|adresse (?:e ?mail|electronique|courriel)',
  '(?:telefon|handy|mobil|ruf)nummer|e ?mail ?adresse',
);

/** Indeed asks for these itself, and forbids asking again. A choice cannot hold one. */
export const asksForContact = ({ question, options }: Worded): boolean =>
  options.length === 0 && CONTACT.test(plain(question));
