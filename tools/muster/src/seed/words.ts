const list = (words: string): string[] => words.split(',').map((word) => word.trim());

export const FIRST_NAMES =
  list(`Aaliyah, Aarav, Abdullah, Ada, Adriana, Aisha, Alejandro, Amara, Ana, Anders, André, Anil, Aoife,
  Beatriz, Ben, Björn, Camille, Carlos, Chloé, Chidi, Daniel, Darnell, David, Deepa, Dmitri, Elena, Eli, Émile, Emily, Farah, Fatima,
  Finn, Gabriel, Grace, Hana, Hassan, Hiroshi, Ifeoma, Imani, Ingrid, Isabel, Jamal, James, Jin, João, John, José, Julia, Kai,
  Karen, Kwame, Laura, Leila, Liam, Linh, Lucía, Łukasz, Maria, Mateo, Mei, Michael, Mohammed, Nadia, Naveen, Niamh, Noah, Olga,
  Omar, Paula, Priya, Rafael, Rosa, Ruth, Samuel, Sara, Seo-yeon, Sofia, Søren, Tariq, Thomas, Valentina, Wei, Yara, Yusuf, Zoë`);

export const FAMILY_NAMES =
  list(`Adeyemi, Ahmed, Ali, Brown, Chen, D’Angelo, Davis, Demir, Dubois, Fernández, García, Haddad,
  Hernández, Ivanov, Johnson, Jørgensen, Kaur, Khan, Kim, Kowalski, Lee, López, Martin, Mensah, Miller, Müller, Nguyen, Novák,
  O’Brien, Okafor, Patel, Pereira, Rossi, Sato, Schmidt, Silva, Singh, Smith, Tran, Wang, Weiß, Williams, Wójcik, Zhang`);

export const CHINESE_NAMES = {
  first: list('伟, 芳, 娜, 静, 磊, 秀英, 子涵, 浩然'),
  family: list('王, 李, 张, 刘, 陈, 杨'),
};

/** Joined, they give the long tail of rare surnames, towns and employers. */
export const STEMS =
  list(`Alder, Ash, Bar, Beck, Birch, Black, Brad, Brook, Cald, Clay, Cran, Dun, East, Elm, Fair, Fern, Glen, Gold,
  Hart, Haw, Holm, Iron, Kings, Lang, Lind, Marsh, Mill, North, Oak, Pem, Raven, Red, Rock, Shel, Stan, Thorn, Wake, West, Whit, Wood`);
export const ENDINGS =
  list(`berg, bourne, bridge, brook, bury, by, combe, croft, dale, den, field, ford, gate, ham, haven, hill, hurst,
  ley, more, ridge, shaw, stead, ton, well, wick, worth`);

/** Lines that could stand in a role of any trade. */
export const ACHIEVEMENTS = list(`Trained # new colleagues and wrote the checklist that they still use,
  Cut overtime by #% by reworking the weekly schedule, Covered for the team lead during # months of leave,
  Served on the safety committee and closed # open findings, Helped move the department to a new records system,
  Won the quarterly service award after # written compliments, Kept a backlog at zero for # weeks running,
  Represented the team in talks with suppliers and saved #% on renewals, Started a mentoring circle for # junior staff,
  Passed # external audits without a finding, Translated handover notes for Spanish-speaking colleagues,
  Organised a food drive that reached # local families, Presented a project at the regional conference to # peers,
  Reduced waste by #% through better stock rotation, Joined the interview panel and helped hire # people,
  Piloted a four-day rota that # sites then adopted`);

export const TAGS = list(
  'Strong, Relocating, Referral, Bilingual, Nights, Part time, Follow up, Silver medalist, Career fair, Veteran',
);
