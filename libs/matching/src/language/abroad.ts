// The few words that every advert uses, in languages other than English. A language that is missing here is still
// scored; its adverts are only read less finely. A `*` stands for any ending.
import { fold } from './tokens';

const alternatives = (list: string): string =>
  fold(list)
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('*', '\\S*').replace(/^\\S\*/, '\\S{0,60}'))
    .join('|')
    .replaceAll('_', ' ');
const wholeWord = (list: string): RegExp => new RegExp(`^(?:${alternatives(list)})$`);
/** Chinese and Japanese words have no edges. */
const within = (list: string, unspaced: string): RegExp =>
  new RegExp(`(?<![^\\s(/'’])(?:${alternatives(list)})(?![^\\s).,:;!?/])|${alternatives(unspaced)}`);

const EXPERIENCE_AND_KNOWLEDGE = `experiencia* expérience* esperienz* *erfahrung* *ervaring erfarenhet* erfaring* kokemu* työkokemu*
  doświadczeni* zkušenost* praxe praxi experiență tapasztalat* deneyim* tecrübe* pengalaman опыт* досвід* εμπειρία خبرة 경력* 경험*
  conocimiento* connaissance* conhecimento* conoscenz* kenntnis* kennis kunskap* kendskab kunnskap* osaami* znajomoś* znalost*
  cunoștinț* ismeret* bilgi* знани* знанн* γνώση معرفة dominio maîtris* padronanza`;
const MUSTS = `imprescindible* indispensab* requier* requerid* requis* exig* obligatori* obligatoire* obrigatóri* necesari* necessári*
  richiest* richied* erforderlich vorausgesetzt voraussetzung* zwingend vereist* krav kräv* kræv* vaadi* edellyt* wymag* požad*
  elvárás* zorunlu gerekli* wajib требован* требует* обязательн* вимог* απαραίτητ* يشترط 필수*`;
const WISHES = `valorable* valorar* valora deseable* atout* souhait* apprécié* un_plus wünschenswert* von_vorteil idealerweise desejáv*
  diferencial valoriza* gradit* preferibil* preferenzial* een_pre meriterande fordel eduksi mile_widzian* atutem výhodou avantaj* előny*
  tercih* diutamakan желательн* приветству* преимуществ* переваг* επιθυμητ* يفضل 우대*`;
const SEEKING = `busca* precisa* necesitamos recherch* recrut* suchen sucht gesucht procura* cerchiamo cerca ricerc* zoeken zoekt söker søger
  søker etsimme haemme poszuk* szukamy zatrudni* hledáme căutăm angajăm keresünk arıyoruz aranıyor mencari ищем шукаємо ζητείται`;

export const YEARS_ABROAD =
  alternatives(`años año ans an années jahre jahren jahr anos ano anni anno jaar år års vuoden vuotta lat lata
  roku rok letni* roky let ani év éves yıl* tahun лет года год років роки χρόνια έτη سنوات سنة`);
export const NUMBERS_ABROAD = [
  'un uno una une ein einem um',
  'dos deux zwei dois due twee två dwa',
  'tres trois drei três tre drie trzy',
  'cuatro quatre vier quatro quattro fyra',
  'cinco cinq fünf cinque vijf fem',
].map((list) => fold(list).split(' '));

export const ASKS_ABROAD = within(
  `${EXPERIENCE_AND_KNOWLEDGE} ${MUSTS} abgeschlossene* titulaire* diplôm* titulación`,
  '经验 経験 必須 必须 熟悉 熟练',
);
export const WISHES_ABROAD = within(WISHES, '优先 歓迎 尚可');
export const SEEKS_ABROAD = within(SEEKING, '招聘 募集');
export const OFFERS_ABROAD = within(
  `ofrecemos se_ofrece salario sueldo beneficios offrons proposons rémunération salaire avantages mutuelle tickets?_restaurant wir_bieten
  bieten_wir vergütung urlaubstage tage_urlaub oferecemos salário offriamo si_offre retribuzione wij_bieden we_bieden salaris erbjuder tilbyder
  tilbyr tarjoamme oferujemy zapewniamy nabízíme oferim kínálunk sunuyoruz menawarkan предлагаем пропонуємо προσφέρουμε 복리후생`,
  '福利 待遇 薪资 給与',
);
export const ABOUT_EMPLOYER_ABROAD = within(
  `^somos ^nous_sommes ^wir_sind ^siamo ^wij_zijn ^vi_är ^vi_er ^olemme ^jesteśmy ^jsme ^suntem fundad* fondée? gegründet fondata`,
  '成立于 創業',
);

export const AND_ABROAD = fold(
  'y e et und en och og ja i oraz și és ve dan и та και con avec mit com met sowie',
).split(' ');
export const OR_ABROAD = fold(
  'o u ou oder oppure of eller tai lub albo nebo sau vagy veya atau или або أو bzw',
).split(' ');

export const FILLER_ABROAD =
  wholeWord(`${EXPERIENCE_AND_KNOWLEDGE.replace('*erfahrung*', 'erfahrung* berufserfahrung*')} ${MUSTS} ${WISHES} ${SEEKING}
  ${YEARS_ABROAD.replaceAll('|', ' ').replaceAll('\\S', '')} mínim* minimum minimo menos moins mindestens almeno minimaal minst vähintään najmniej менее
  capacidad* capacité* capacità fähigkeit* umiejętnoś* umiejetn* умение buen* bonne* bon gute* buon* goede god goda dobr* hyvä* хорош* excelente* ottim*
  sólid* fundierte* sicher sichere* umgang manejo vigor vigente valide gültige* puesto poste stelle vaga stanowisk* persona* personne candidat*
  incorpor* rejoindre verstärkung vorteil plus plaats widzian* mile trabaj* travail* arbeit arbeiten trabalh* lavor* werk werken arbete arbeta* arbejde prac[aeyę]
  työ работ[аыеу]* tareas funciones missions? aufgaben mansioni taken arbetsuppgifter obowiązk* обязанност* encargar* assur(?:e|er|ez|erez) serez
  übernehmen abgeschlossene* titulaire* motivad* motivé* zuverlässig* teamfähig* rigoureu* autonom* 经验 経験 以上 工作 负责 要求 熟悉 熟练 优先 招聘 募集 業務 能力 具有 相关 必須 歓迎`);

export const COMMON_ABROAD =
  wholeWord(`gestión gestion* gestão gér(?:er|ez|ion) equipos? équipes? equipa squadra zesp[oó]ł* empresa* entreprise* unternehmen* azienda*
  bedrijf* företag* firm[aeyi]* компани* client* kunden? klant* kunder* klient* клиент* asiakka* müşteri* servicio* serviço* servizi* realiz* réalis* durchführ*
  erstell* elabora* prepara* prépar* organi[sz]* particip* suivi seguimiento control* contrôl* kontroll* apoyo atención sistema* système* proyecto* projet* projekt*
  progett* proces* prozess* calidad qualité qualität qualità diari* quotidien* täglich* general* nivel niveau centro centre área bereich* mitarbeiter* personal*
  responsab* verantwort* ansvar* técnic* tecnic* technique* technisch* obsług* prowadzeni* wykonyw* ведение выполнение utilis* utiliz* mise place
  revis(?:ar*|[oé]) redact* aplic(?:ar*|[oé]) manten(?:er|go|dr*) cumpl* coordin* asegur* garanti[zr]* colabor* comprob* compruebo verifi* vérifi* registr(?:ar*|[oé])
  efectu* effectu* assur(?:er*|ez|e) rédig* appliqu* veill(?:er*|ez|e) établi(?:r*|s|ssez) collabor* esegu* svolg* occup(?:er*|o|arsi) acompanh* assegur*
  unterstütz* bearbeit(?:en|et) übernehm* sorgen sicherstell* koordin* zusammenarbeit* uitvoer* zorgen ondersteun* samenwerk* 管理 公司 进行 担当`);

/** Those who assist or are learning the trade. */
export const HELPER_WORD =
  wholeWord(`assistant aide apprentice helper trainee intern internship student mate volunteer placement commis ayudante auxiliar aprendiz
  becari[oa] prácticas apprentie? stagiaire stage alternant* auszubildende* azubi ausbildung *helfer* *hilfe aushilfe praktik* werkstudent* ajudante estagiári*
  aiuto apprendista tirocin* stagista leerling stagiair* lärling lærling elev harjoittelija apulainen pomocni* pomoc stażyst* praktykant* uczeń asystent* učeň ucenic
  ajutor gyakornok stajyer çırak yardımcı* magang помощни* стажер* ученик* βοηθός مساعد متدرب 助理 实习 学徒 補助 見習 助手 보조 인턴`);
