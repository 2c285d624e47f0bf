import { lexicon } from './lexicon';

/** Without their dots and spaces. */
export const LEGAL_FORMS =
  lexicon(`inc incorporated llc pllc llp ltd limited plc corp co gmbh mbh ggmbh ag kg ohg gbr ev eg sarl
  sas sasu eurl srl srls snc spa bv nv pty pvt pte lp pc sa sl slu sau sac ltda eireli lda sadecv sabdecv sderldecv oy oyj ab aps asa spzoo
  zoo sro kft zrt doo bhd tbk jsc fze wll ооо оао`);

export const ORGANISATIONS =
  lexicon(`academy agency airlines airport airways analytics army associates association authority
  bakery bank bistro board borough bros brothers builders cafe capital center centre charity church clinic club college
  communications company constructions consultancy consultants consulting contractors corporation council county department
  district electric enterprises farm farms foods foundation garage global government grill group healthcare holding holdings home homes
  hospice hospital hospitals hotel hotels house industries inn institute insurance international laboratories laboratory labs
  library lodge logistics market media ministry motors museum navy nhs nursery partners pharmaceuticals pharmacy resort
  restaurant salon school schools services society solutions sons store stores studio studios supermarket surgery systems
  technologies trust university ventures works
  agencia almacenes asociación ayuntamiento banco centro clínica colegio compañía construcciones consultora empresa escuela
  farmacia fundación grupo hermanos industrias instituto ministerio residencia restaurante servicios supermercado supermercados
  talleres transportes universidad
  agence atelier banque boulangerie brasserie cabinet chu clinique collège compagnie école ehpad entreprise fils groupe hôpital
  lycée mairie maison ministère pharmacie société université ville
  apotheke bäckerei bundeswehr firma gemeinde gruppe kanzlei kita söhne sparkasse stadt stiftung universität
  comércio construtora drogaria escola fundação indústria loja lojas mercado padaria prefeitura serviços transportadora
  universidade agenzia albergo asl azienda banca comune cooperativa ditta gruppo istituto officina ospedale pizzeria ristorante
  scuola società trattoria università gemeente ziekenhuis szpital kommune kommun аптека больница завод банк компания`);

export const ORGANISATION_ENDING =
  /(?:klinik(?:um|en)?|haus|werke?|praxis|zentrum|(?:pflege|alten|senioren|wohn|kinder)heim|schule|verband|markt|bank|dienste?|bau|technik|erei|sjukhus(?:et)?|公司|集团|医院|银行|大学|会社|病院)$|^株式会社/;
