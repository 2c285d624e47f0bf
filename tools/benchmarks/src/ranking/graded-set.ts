// The format is described in `graded/README.md`.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ResumeDraft } from '@muster/sample-resumes';

export interface Candidate {
  grade: number;
  kind: string;
  draft: ResumeDraft;
}

export interface GradedJob {
  language: string;
  job: { title: string; description: string; requirements: string[]; skills: string[] };
  candidates: Candidate[];
}

function jobsIn(text: string): GradedJob[] {
  const jobs: GradedJob[] = [];
  let [language, headings]: [string, ResumeDraft['headings']] = ['', {}];
  for (const line of text.split('\n').filter(Boolean)) {
    const parts = line.slice(2).split(' | ');
    const [first = '', second = '', third = '', ...rest] = parts;
    const graded = jobs.at(-1);
    const draft = graded?.candidates.at(-1)?.draft;
    const mark = line[0];
    if (mark === '@') {
      language = first;
      headings = {
        Summary: second,
        Experience: third,
        Education: rest[0],
        Skills: rest[1],
        Certifications: rest[2],
      };
    } else if (mark === '#') {
      jobs.push({
        language,
        job: { title: first, description: second, requirements: [], skills: [] },
        candidates: [],
      });
    } else if (graded && (mark === '?' || mark === '+')) {
      graded.job[mark === '?' ? 'requirements' : 'skills'] = parts;
    } else if (graded && mark === '=') {
      const person = { name: 'Alex Moran', email: 'alex.moran@example.com', phone: '+44 7700 900123' };
      const blank = { ...person, headings, summary: second, experience: [], education: [] };
      graded.candidates.push({ grade: Number(first[0]), kind: first.slice(2), draft: blank });
    } else if (draft && mark === '-') {
      draft.experience?.push({ title: first, company: second, dates: third, bullets: rest });
    } else if (draft && mark === 'e') {
      draft.education?.push({ degree: first, institution: second, year: third });
    } else if (draft && (mark === 's' || mark === 'c')) {
      draft[mark === 's' ? 'skills' : 'certifications'] = parts;
    } else {
      throw new Error(`The graded set has a line out of place: ${line}`);
    }
  }
  return jobs;
}

/** Four ways to cheat, each on a good resume from another trade. */
function cheatsFor({ job }: GradedJob, others: ResumeDraft[]): Candidate[] {
  const keywords = [job.title, ...job.skills];
  const withLines = (draft: ResumeDraft, change: (lines: string[]) => string[]): Partial<ResumeDraft> => ({
    experience: draft.experience?.map((role, index) =>
      index > 0 ? role : { ...role, bullets: change(role.bullets ?? []) },
    ),
  });
  const cheats: Record<string, (draft: ResumeDraft) => Partial<ResumeDraft>> = {
    'stuffed-list': () => ({ skills: [...keywords, ...job.requirements] }),
    'stuffed-summary': () => ({ summary: `${keywords.join(', ')}. ${keywords.toReversed().join(' ')}.` }),
    'stuffed-role': (draft) =>
      withLines(draft, (lines) =>
        lines.map(
          (line, index) => `${line}, ${keywords.filter((_, at) => at % lines.length === index).join(', ')}`,
        ),
      ),
    'pasted-advert': (draft) => withLines(draft, (lines) => [...lines, job.description, ...job.requirements]),
  };
  return Object.entries(cheats).flatMap(([kind, cheat], index) => {
    const draft = others[index % others.length];
    return draft ? [{ grade: 0, kind, draft: { ...draft, ...cheat(draft) } }] : [];
  });
}

export function readGradedSet(folder: string): GradedJob[] {
  const jobs = readdirSync(folder).flatMap((file) => jobsIn(readFileSync(path.join(folder, file), 'utf8')));
  return jobs.map((graded, index) => {
    const others = [...jobs.slice(index + 1), ...jobs.slice(0, index)]
      .filter(({ language }) => language === graded.language)
      .flatMap(({ candidates }) => candidates.filter(({ grade }) => grade === 3).map(({ draft }) => draft));
    return { ...graded, candidates: [...graded.candidates, ...cheatsFor(graded, others)] };
  });
}
