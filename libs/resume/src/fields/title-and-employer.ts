import { splitNames } from './segments';
import { endsInLegalForm, namesOrganisation, titleLikeness } from './vocabulary';

export interface Names {
  title?: string;
  company?: string;
  /** The employer is named before the role. */
  companyFirst?: boolean;
}

export interface Segment {
  text: string;
  /** Which of the head's lines it is on. */
  row: number;
}

/** What earlier entries have shown. */
export interface Precedent {
  companyFirst?: boolean;
  /** An employer whose name stands above several roles. */
  banner?: string;
}

const likeliestTitle = (names: string[]): string | undefined =>
  names.toSorted((a, b) => titleLikeness(b) - titleLikeness(a))[0];

/** "Welder, Acme" names both; under an employer's banner, "Welder, Night Shift" is all title. */
function namesInOne(text: string, banner?: string): Names {
  const names = splitNames(text);
  const [first = text, second] = names;
  const title = likeliestTitle(names) ?? text;
  if (titleLikeness(title) <= 0) {
    if (namesOrganisation(first)) return { company: first, title: second };
    if (second) return { title: first, company: second };
    return banner ? { title: text, company: banner } : { company: text };
  }
  const others = names.filter((name) => name !== title);
  const organisation = others.find(namesOrganisation);
  const ownEmployer =
    organisation && (endsInLegalForm(organisation) || !/(?:services|systems|analytics)$/i.test(organisation));
  return banner && !ownEmployer
    ? { title: text, company: banner }
    : { title, company: organisation ?? others[0] };
}

/** A department often stands beside the title, and the employer on the other line. */
function employerAmong(others: Segment[], title: Segment): Segment | undefined {
  const beside = others.find(({ row }) => row === title.row);
  const apart = others.find(({ row }) => row !== title.row);
  if (!beside || !apart) return beside ?? apart;
  return namesOrganisation(beside.text) && !namesOrganisation(apart.text) ? beside : apart;
}

export function titleAndEmployer(segments: Segment[], { companyFirst, banner }: Precedent): Names {
  const [first, second] = segments;
  if (!first) return {};
  if (!second) return namesInOne(first.text, banner);

  const inUsualOrder = companyFirst ? [second, first, ...segments.slice(2)] : segments;
  const likeliest = likeliestTitle(inUsualOrder.map(({ text }) => text));
  const title = inUsualOrder.find(({ text }) => text === likeliest) ?? first;
  const company =
    employerAmong(
      segments.filter((segment) => segment !== title),
      title,
    ) ?? second;

  // In "Welder, Acme Ltd | Leeds" the second segment is only a town.
  const inTitle = namesInOne(title.text);
  const employerInTitle =
    inTitle.title &&
    inTitle.company &&
    namesOrganisation(inTitle.company) &&
    (company.row === title.row || endsInLegalForm(inTitle.company));
  if (employerInTitle && !namesOrganisation(company.text)) return inTitle;
  return {
    title: title.text,
    company: splitNames(company.text)[0],
    companyFirst: segments.indexOf(company) < segments.indexOf(title),
  };
}
