import type { TemplateWording } from './wording';

export const fr: TemplateWording = {
  opening: (title, department) =>
    `Nous recherchons une personne pour le poste suivant : ${title}${department ? ` (${department})` : ''}.`,
  types: {
    'full-time': 'Le poste est à temps plein.',
    'part-time': 'Le poste est à temps partiel.',
    contract: 'Il s’agit d’une mission.',
    temporary: 'Le poste est temporaire.',
    internship: 'Il s’agit d’un stage.',
  },
  places: {
    onsite: 'Le travail se fait sur site.',
    remote: 'Le travail se fait à distance.',
    hybrid: 'Le travail se fait en partie sur site et en partie à distance.',
  },
  city: (city) => `Lieu de travail : ${city}.`,
  skills: (list) => `Compétences : ${list}`,
  closing: 'Pour postuler, envoyez-nous votre CV.',
  experience: {
    'entry-level': 'Envie d’apprendre sur le terrain',
    'mid-level': 'Au moins 2 ans d’expérience',
    'senior-level': 'Au moins 5 ans d’expérience',
    executive: 'Au moins 10 ans d’expérience',
  },
  seniorDuties: {
    'senior-level': 'Guider et soutenir les collègues moins expérimentés',
    executive: 'Fixer le cap, le budget et les objectifs de l’équipe',
  },
  education: {
    'high-school': 'Baccalauréat ou équivalent',
    associate: 'Bac+2 ou expérience équivalente',
    bachelor: 'Bac+3 ou expérience équivalente',
    master: 'Master ou expérience équivalente',
    phd: 'Doctorat ou expérience équivalente',
  },
  occupations: {
    nursing: {
      summary:
        'Vous évaluerez l’état des patients, organiserez et dispenserez leurs soins, et les informerez ainsi que leurs proches. Vous travaillerez avec l’équipe médicale pour des soins sûrs et continus.',
      duties: [
        'Évaluer les patients, surveiller leurs constantes et signaler tout changement',
        'Planifier, réaliser et évaluer les soins infirmiers',
        'Administrer les médicaments et les traitements en toute sécurité',
        'Tenir le dossier de soins et assurer les transmissions',
        'Informer les patients et leurs proches sur le traitement et la sortie',
        'Appliquer les protocoles d’hygiène et de sécurité des soins',
      ],
      credential: 'Diplôme en soins infirmiers et autorisation d’exercer',
      requirements: [
        'Formation aux gestes d’urgence',
        'Évaluation clinique et administration des médicaments',
        'Expérience du dossier patient informatisé',
      ],
    },
    care: {
      summary:
        'Vous aiderez des personnes dans leur vie quotidienne, dans le respect de leur dignité et de leurs choix. Vous veillerez sur leur état et signalerez tout changement.',
      duties: [
        'Aider à la toilette, à l’habillage, aux repas et aux déplacements',
        'Observer et signaler les changements de santé ou d’humeur',
        'Assurer les transmissions quotidiennes',
        'Tenir compagnie et accompagner les activités',
        'Suivre les plans de soins et les règles d’hygiène',
      ],
      requirements: [
        'Pratique des soins d’hygiène et de confort',
        'Maîtrise des gestes de manutention',
        'Formation aux premiers secours',
      ],
    },
    electrical: {
      summary:
        'Vous installerez, contrôlerez et réparerez des installations électriques, d’après les plans et selon les normes. Vous rechercherez les pannes avec méthode et laisserez chaque chantier sûr et documenté.',
      duties: [
        'Poser câbles, gaines, tableaux, éclairages et commandes',
        'Lire les plans et les schémas électriques',
        'Diagnostiquer et réparer les pannes',
        'Contrôler les installations et consigner les mesures',
        'Assurer la maintenance préventive',
        'Appliquer les procédures de consignation',
      ],
      credential: 'Habilitations électriques à jour',
      requirements: [
        'Connaissance des normes électriques',
        'Lecture de schémas',
        'Diagnostic avec des appareils de mesure',
      ],
    },
    maintenance: {
      summary:
        'Vous maintiendrez les équipements en état : contrôle, recherche des pannes et réparation. Vous expliquerez vos constats et consignerez vos interventions.',
      duties: [
        'Contrôler, entretenir et réparer les équipements',
        'Diagnostiquer les pannes et remplacer les pièces usées',
        'Installer et tester de nouveaux composants',
        'Consigner les interventions et les pièces utilisées',
        'Respecter les consignes de sécurité et entretenir l’outillage',
      ],
      requirements: [
        'Diagnostic et réparation de pannes',
        'Lecture de plans et de notices',
        'Usage sûr de l’outillage',
      ],
    },
    warehouse: {
      summary:
        'Vous réceptionnerez, rangerez et expédierez les marchandises pour que chaque commande parte complète et à l’heure. Vous contribuerez à un stock juste et à un entrepôt sûr.',
      duties: [
        'Réceptionner et contrôler les livraisons',
        'Préparer, emballer et étiqueter les commandes',
        'Charger et décharger les véhicules en sécurité',
        'Faire les inventaires et signaler les écarts',
        'Garder les allées et les postes dégagés',
      ],
      requirements: [
        'Préparation de commandes',
        'Usage de lecteurs de codes-barres',
        'Maîtrise des gestes de manutention',
      ],
    },
    driving: {
      summary:
        'Vous effectuerez vos trajets en sécurité et à l’heure, en prenant soin du véhicule et de ce qu’il transporte. Vous tiendrez vos documents à jour et signalerez vite tout retard.',
      duties: [
        'Effectuer les trajets prévus en sécurité et à l’heure',
        'Contrôler le véhicule avant et après chaque trajet',
        'Vérifier que tout est sécurisé à bord',
        'Tenir les documents de bord et respecter les temps de conduite',
        'Prévenir l’exploitation et les clients des retards',
      ],
      credential: 'Permis de conduire valide pour la catégorie du véhicule',
      requirements: [
        'Conduite sûre',
        'Connaissance du code de la route et des temps de repos',
        'Organisation des itinéraires',
      ],
    },
    kitchen: {
      summary:
        'Vous préparerez des plats d’une qualité constante, y compris pendant le coup de feu. Vous garderez votre poste propre, approvisionné et sûr pour les convives allergiques.',
      duties: [
        'Faire la mise en place avant le service',
        'Cuisiner et dresser les plats selon les fiches techniques',
        'Appliquer les règles d’hygiène et de gestion des allergènes',
        'Contrôler les livraisons, gérer les stocks et limiter les pertes',
        'Nettoyer le poste et le matériel',
      ],
      credential: 'Formation en hygiène alimentaire',
      requirements: [
        'Maîtrise des découpes et des cuissons',
        'Connaissance des allergènes',
        'Expérience en cuisine professionnelle',
      ],
    },
    teaching: {
      summary:
        'Vous préparerez et donnerez des cours où chaque élève peut progresser. Vous évaluerez leur travail, vous adapterez à leurs besoins et informerez leur entourage.',
      duties: [
        'Préparer et donner les cours selon le programme',
        'Évaluer les travaux et faire des retours utiles',
        'Adapter l’enseignement aux besoins de chacun',
        'Maintenir un cadre sûr et propice au travail',
        'Rendre compte des progrès aux familles et aux collègues',
        'Appliquer les procédures de protection des élèves',
      ],
      credential: 'Diplôme ou titre permettant d’enseigner',
      requirements: [
        'Préparation de séquences et évaluation',
        'Gestion de classe',
        'Maîtrise de la discipline enseignée',
      ],
    },
    sales: {
      summary:
        'Vous cernerez les besoins des clients, leur proposerez ce qui convient et conclurez la vente. Vous assurerez ensuite le suivi pour les fidéliser.',
      duties: [
        'Prospecter et relancer les contacts',
        'Cerner les besoins de chaque client et proposer une offre adaptée',
        'Établir les devis, négocier et conclure',
        'Fidéliser les clients existants',
        'Tenir le suivi des ventes et rendre compte des objectifs',
      ],
      requirements: [
        'Techniques de vente et de négociation',
        'Sens du service client',
        'Expérience d’un CRM',
      ],
    },
    accounting: {
      summary:
        'Vous tiendrez des comptes justes et clôturerez chaque période à temps. Vous expliquerez les chiffres à ceux qui s’en servent et préparerez audits et déclarations.',
      duties: [
        'Saisir les écritures et tenir le grand livre',
        'Faire les rapprochements bancaires et justifier les comptes',
        'Suivre les comptes clients et fournisseurs',
        'Préparer les clôtures mensuelles et les états financiers',
        'Contribuer aux audits et aux déclarations fiscales',
      ],
      requirements: [
        'Connaissance des normes comptables',
        'Rapprochements et clôtures mensuelles',
        'Expérience d’un logiciel comptable',
        'Maîtrise d’un tableur',
      ],
    },
    software: {
      summary:
        'Vous concevrez, développerez et exploiterez des logiciels, de l’idée à la production. Vous relirez le travail de vos collègues et garderez un code testé et facile à faire évoluer.',
      duties: [
        'Concevoir, développer et tester des logiciels',
        'Relire le code et partager ses connaissances',
        'Analyser et corriger les anomalies en production',
        'Traduire les besoins des utilisateurs en solutions techniques',
        'Améliorer les performances, la sécurité et la fiabilité',
      ],
      requirements: [
        'Expérience de logiciels en production',
        'Tests automatisés',
        'Gestion de versions avec Git',
        'Documentation technique claire',
      ],
    },
    support: {
      summary:
        'Vous répondrez aux questions des clients et suivrez leurs problèmes jusqu’à la solution. Vous ferez remonter ce qui revient souvent, pour le corriger à la source.',
      duties: [
        'Répondre vite et précisément aux demandes',
        'Traiter les réclamations ou les transmettre',
        'Consigner chaque contact et son issue',
        'Signaler les problèmes récurrents',
        'Tenir à jour les contenus d’aide',
      ],
      requirements: [
        'Sens du service client',
        'Expression claire, à l’oral et à l’écrit',
        'Expérience d’un outil de tickets',
      ],
    },
    general: {
      summary:
        'Vous prendrez en charge votre part du travail, fixerez les priorités avec vos collègues et aiderez à améliorer les façons de faire.',
      duties: [
        'Organiser et mener le travail quotidien du poste',
        'Convenir des priorités et rendre compte de l’avancement',
        'Tenir un suivi précis',
        'Respecter les règles de sécurité et de qualité',
        'Proposer et mettre en œuvre des améliorations',
      ],
      requirements: ['Capacité à organiser son travail', 'Communication claire', 'Goût du travail en équipe'],
    },
  },
};
