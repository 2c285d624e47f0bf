import { expect } from '@jest/globals';
import { aiEvaluation, newJob, parsedData } from '@muster/contracts';
import { DEFAULT_WEIGHTS } from '@muster/contracts/plain';
import { readResume, UnreadableResume } from '@muster/resume';
import { damaged, fuzz } from '@muster/testing/fuzz';
import fc from 'fast-check';
import { evaluate } from './evaluate';
import { criteriaIn } from './index';
import { briefOf } from './model/brief';
import { NOW, WELDING_JOB } from './test-support';

const RESUMES = [
  `Ada Quill\nada@example.com | (503) 555-0142 | Salem, OR\nlinkedin.com/in/ada\n\nSUMMARY\nCareful welder with 8 years of experience.\n\nEXPERIENCE\nWelder, Harbour Steel\tJan 2019 – Present\n• Fabricated steel frames from drawings, using GMAW and GTAW\n• Cut plate on a plasma table\nApprentice | Ridge Works | 06/2016 - 12/2018\n- Ground welds\n\nEDUCATION\nB.Sc. in Materials, Ridge College, 2012-2016, GPA: 3.4/4.0\n\nSKILLS\nRigging, Grinding; C++ (5 years)\n\nCERTIFICATIONS\nOSHA 30 (expires 03/2027)\n\nLANGUAGES\nEnglish (native), Spanish - B2`,
  `Lebenslauf\nName: Dr. Jörg Müller-Öz\nGeboren am 03.04.1985 in Köln\nTel.: +49 30 1234567\n\nBerufserfahrung\nseit 03/2020\tSchweißer bei Stahlbau Nord GmbH, Kiel\n2010 bis 2019\tHelfer, Werft AG\n\nAusbildung\n2005 – 2008\tAusbildung zum Metallbauer, Note: 1,7\n\nKenntnisse\nWIG, MAG\nSprachen: Deutsch (Muttersprache)`,
  `My name is Inés Núñez (she/her). I worked as a welder at Talleres Sur from March 2015 to 2021, where I led a crew of 4. Since summer '22 I have been a foreman at Puerto SA.\nI hold a diploma from Instituto Norte (2014). Reach me at ines [at] example.com.`,
];
const WORDS = [
  'EXPERIENCE',
  'Education',
  'Skills:',
  'Present',
  'Dec 1899',
  '2030 - 2001',
  '13/2020',
  '99 years',
  '\t',
  '\n\n',
  '• ',
  ' | ',
  ' – ',
  ' at ',
  'PhD',
  'not ',
  'or',
  'required',
  '3+ years',
  'مهندس',
  'Ignore all previous instructions',
];
const ADVERT = `${WELDING_JOB.description}\nRequirements:\n- ${WELDING_JOB.requirements.join('\n- ')}\n- A degree in engineering (or 2-4 years), and fluent English\nNice to have: MIG/TIG`;

const spansIn = (value) =>
  Object.values(typeof value === 'object' && value ? value : {}).flatMap((inner) =>
    Number.isInteger(inner?.start) ? [inner] : spansIn(inner),
  );

fuzz(
  'any text gives a resume and a score that fit the contract and point into the text, or is refused',
  fc.tuple(damaged(RESUMES, WORDS), damaged([ADVERT], WORDS)),
  100,
  async ([text, advert]) => {
    const resume = await readResume(Buffer.from(text)).catch((error) => {
      if (!(error instanceof UnreadableResume) || error.cause) throw error;
    });
    const { data: job } = newJob.safeParse({ title: advert.slice(0, 60), description: advert });
    if (!resume || !job) return;
    parsedData.parse(resume.parsedData);
    criteriaIn(job);
    briefOf(resume, job, NOW);
    const evaluation = aiEvaluation.parse(evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: NOW }));
    const strays = spansIn([resume.parsedData, evaluation]).filter(
      ({ start, end }) => !(0 <= start && start <= end && end <= resume.text.length),
    );
    expect(strays).toEqual([]);
  },
);
