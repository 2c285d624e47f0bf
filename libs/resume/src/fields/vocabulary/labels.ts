import { meanings, phrasebook, phraseKey } from './lexicon';

export type Label = 'title' | 'company' | 'degree' | 'school' | 'field' | 'place' | 'dates' | 'detail';

const LABELS = meanings<Label>(
  {
    title: `job title, title, position, position held, position title, role, job role, designation, post, post held, job, occupation,
      occupation or position held, rank, puesto, cargo, ocupación, puesto o cargo ocupados, poste, poste occupé, fonction,
      fonction ou poste occupé, tätigkeit, funktion, beruf, beruf oder funktion, stelle, função, função ou cargo ocupado,
      mansione, ruolo, posizione, qualifica, tipo di impiego, lavoro o posizione ricoperti, functie, stanowisko, должность, 职位`,
    company: `company, company name, name of company, name of the company, employer, employer name, name of employer,
      current employer, previous employer, organisation, organization, organization name, name of organization,
      name of the organization, firm, hospital, facility, workplace, name and address of employer, empresa, empleador,
      compañía, nombre y dirección del empleador, entreprise, employeur, société, nom et adresse de l’employeur, arbeitgeber,
      firma, unternehmen, name und anschrift des arbeitgebers, empregador, nome e morada do empregador, azienda,
      datore di lavoro, nome e indirizzo del datore di lavoro, werkgever, bedrijf, pracodawca, компания, 公司`,
    degree: `degree, qualification, course, exam, examination, exam passed, award, title of qualification awarded, título, titulación,
      diplôme, abschluss, curso, titolo, titolo di studio, qualifica conseguita, titolo della qualifica rilasciata, 学位`,
    school: `institution, institute, school, college, university, board, board university, university board, school college,
      college university, name of institution, name and type of organisation providing education and training, centro,
      institución, universidad, établissement, école, schule, hochschule, instituição, escola, istituto,
      nome e tipo di istituto di istruzione o formazione, 学校`,
    field:
      'major, field of study, subject, specialization, specialisation, especialidad, spécialité, fachrichtung, studiengang, 专业',
    place:
      'location, city, place, address, country, lugar, ubicación, ciudad, lieu, ville, ort, local, cidade, luogo, città, sede',
    dates: `date, dates, dates from to, dates employed, dates of employment, period, duration, tenure, year, years, year of passing,
      passing year, from, to, since, start date, end date, expected, graduated, graduation, graduation date, class of, completed,
      fecha, fechas, tiempo, tiempo laborado, fecha de ingreso, admissão, anno, año, ano, jahr, termin, time period, worked, período, duración, année, période, durée, zeitraum, datum, data, date da a, conclusão, 日期, 时间`,
    detail: `s no, sl no, sr no, no, marks, percentage, grade, result, cgpa, duties, responsibilities, key responsibilities,
      main activities and responsibilities, type of business or sector, business or sector, sector, industry, client, project,
      driving licence, driving license, führerschein, permis, permis de conduire, patente, patente di guida, carnet de conducir,
      salary, reason for leaving, funciones, missions, aufgaben, atividades, attività, principali mansioni e responsabilità,
      principali attività e responsabilità, tipo di azienda o settore, tipo di attività o settore`,
  },
  phrasebook,
);

const LONG_LABELS = [...LABELS]
  .map(([key, label]) => [key.split(' '), label] as const)
  .filter(([words]) => words.length > 3);
/** A narrow column breaks a long label, and only its first words stand beside the value. */
const OPENINGS = new Map(
  LONG_LABELS.flatMap(([words, label]) =>
    words.slice(3).map((_, more) => [words.slice(0, 3 + more).join(' '), label] as const),
  ),
);

/** What a label such as "Employer" introduces. */
export function labelOf(text: string): Label | undefined {
  const key = text.length > 70 ? '' : phraseKey(text);
  return LABELS.get(key) ?? OPENINGS.get(key);
}

const FIRST_WORDS = new Set(LONG_LABELS.map(([[first]]) => first));

/** A label so long that it fills its column, and leaves only a space before the value. */
export function longLabelOpening(text: string): string | undefined {
  const words = text.split(' ', 11);
  if (!FIRST_WORDS.has(phraseKey(words[0] ?? ''))) return undefined;
  const openings = words.slice(4).map((_, more) => words.slice(0, 4 + more).join(' '));
  return openings.findLast((opening) => LABELS.has(phraseKey(opening)));
}

/** The rest of a label that was broken over lines. */
export function continuesLabel(text: string): boolean {
  const key = text.length < 50 && /^\p{Ll}/u.test(text) ? ` ${phraseKey(text)} ` : undefined;
  return key !== undefined && LONG_LABELS.some(([words]) => `${words.join(' ')} `.includes(key));
}

const TERMS =
  phrasebook(`full time, part time, fulltime, parttime, ft, pt, contract, contractor, permanent, temporary, temp, casual,
  seasonal, fixed term, per diem, prn, agency, bank, maternity cover, cdi, cdd, intérim, temps plein, temps partiel, vollzeit,
  teilzeit, minijob, befristet, unbefristet, jornada completa, media jornada, tiempo completo, tiempo parcial, indefinido,
  temporal, clt, pj, efetivo, temporário, tempo integral, meio período, tempo pieno, tempo determinato, tempo indeterminato,
  stagionale, continued, various locations, current, present`);
const DURATION =
  /^(?:(?:\d{1,2}(?: \d)?|less than a) ?(?:years?|yrs?|months?|mos?|weeks?|an[no]?[sio]?s?|mois|mes(?:es|i|e)?|jahre?|monate?|jaar|maanden)(?: and| y| et| e| und)?(?: |$)){1,2}$/;

/** A kind of contract or a length of time, which belongs to neither the title nor the employer. */
export function isTerms(text: string): boolean {
  if (text.length > 40) return false;
  const key = phraseKey(text);
  return (
    TERMS.has(key) || DURATION.test(key) || TERMS.has(key.replace(/^(?:permanent|contract|temporary) /, ''))
  );
}

const BREAKS =
  phrasebook(`career break, parental leave, maternity leave, paternity leave, sabbatical, gap year, travelling, unemployed,
  elternzeit, arbeitssuchend, arbeitsuchend, congé parental, congé maternité, excedencia, licença maternidade, maternità`);

export const isBreak = (text: string): boolean => BREAKS.has(phraseKey(text));
