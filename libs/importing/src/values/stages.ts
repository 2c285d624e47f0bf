import { APPLICANT_STATUSES, type ApplicantStatus } from '@muster/contracts/plain';
import { keyOf, keysIn } from './text';

/** Labels that say no more than a status does, so that they need no stage of their own. */
const NAMES: Record<ApplicantStatus, string> = {
  new: `new, applied, new applicant, new application, application, applicant, received, submitted, inbox, unassigned, active, open,
    nuevo, nueva, recibido, recibida, inscrito, activo, nouveau, nouvelle, nouvelle candidature, reçu, reçue, actif, neu, beworben, eingegangen, eingang, offen, aktiv`,
  reviewing: `reviewing, review, in review, under review, reviewed, in progress,
    en revisión, revisión, revisando, en proceso, en cours, en cours d'examen, en examen, à l'étude, in prüfung, prüfung, in bearbeitung`,
  shortlisted: `shortlisted, shortlist, short list, short listed, preseleccionado, preseleccionada, preselección, présélectionné,
    présélectionnée, présélection, engere auswahl, in der engeren auswahl, vorauswahl`,
  interview: `interview, interviews, interviewing, interviewed, entrevista, entretien, vorstellungsgespräch, gespräch, bewerbungsgespräch`,
  offer: `offer, offered, oferta, offre, angebot, vertragsangebot`,
  hired: `hired, hire, contratado, contratada, embauché, embauchée, recruté, recrutée, eingestellt`,
  rejected: `rejected, reject, disqualified, archived, rechazado, rechazada, descartado, descartada, refusé, refusée, rejeté, rejetée,
    abgelehnt, abgesagt, absage`,
  withdrawn: `withdrawn, withdrew, retirado, retirada, retiré, retirée, désisté, désistée, désistement, zurückgezogen`,
};

const BY_NAME = new Map(
  APPLICANT_STATUSES.flatMap((status) => keysIn(NAMES[status]).map((name) => [name, status] as const)),
);

/** In the order in which they are tried: "Offer declined" is no offer, and "Not hired" no hire. */
const SIGNS: [ApplicantStatus, RegExp][] = [
  ['withdrawn', /withdr[ae]w|(offer|candidate|applicant) (declined|rejected)|(declined|rejected) (the )?offer|by (the )?(candidate|applicant)|not interested|no longer interested|dropped out|\bretir(ad[oa]|o|ee?)\b|desist|renunci|oferta rechazada|offre (refusee|declinee)|abandon|zur(u|ue)ck(ge)?z[ou]g|angebot abgelehnt|(durch|vom) bewerber/],
  ['rejected', /reject|disqualif|declined|denied|unsuccessful|unqualified|regret|rescind|archiv|(over|under) ?qualif|\bno ?show|\b(did not|didn ?t|never) (respond|reply|attend|show)|^no (response|reply)$|unresponsive|ghosted|no se present|nicht erschienen|\b(not|no|non|nicht) (a |hire|select|suit|qualif|moving|proceed|fit|apt|contrat|selecc|retenu|embauch|recrut|geeignet|eingestellt)|rechaz|descart|refus|rejet|ecarte|abgelehnt|absage|abgesagt/],
  ['hired', /\bhired\b|offer (accepted|signed)|accepted offer|^accepted$|onboard|\bplaced\b|contratad|oferta aceptada|embauchee?$(?<!d embauche)|\brecrutee?\b|offre acceptee|eingestellt|angebot angenommen|vertrag unter|^(zusage|angenommen)$/],
  ['rejected', /(position|role|job|vacancy) (filled|closed|cancell?ed)|(puesto|vacante) cubiert|poste pourvu|stelle besetzt/],
  ['offer', /offer|reference|background|oferta|offre|proposition|promesse|angebot|vertrag/],
  ['interview', /interview|phone screen|\bcall\b|on ?site|face to face|assessment|assignment|\btest\b|take home|challenge|\bpanel\b|\bround\b|\btrial\b|entrevist|prueba|entretien|gespr(a|ae)ch|probe(tag|arbeit)|kennenlern/],
  ['shortlisted', /short ?list|qualified|finalist|preselec|auswahl/],
  ['reviewing', /review|screen|revis|examen|etude|pr(u|ue)f|sicht/],
  ['new', /\b(new|applied|lead|sourced|prospect|nuev[oa]|nouve\w+|neue?r?)\b/],
]; // prettier-ignore

export const isNameOfStatus = (label: string, status: ApplicantStatus): boolean =>
  BY_NAME.get(keyOf(label)) === status;

export const namesAnyStatus = (label: string): boolean => BY_NAME.has(keyOf(label));

export function statusNamedBy(label: string): ApplicantStatus | undefined {
  const key = keyOf(label);
  return BY_NAME.get(key) ?? SIGNS.find(([, sign]) => sign.test(key))?.[0];
}

export const isEnding = (status?: ApplicantStatus): status is 'hired' | 'rejected' | 'withdrawn' =>
  status === 'hired' || status === 'rejected' || status === 'withdrawn';
