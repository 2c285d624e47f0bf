import type { TemplateWording } from './wording';

export const de: TemplateWording = {
  opening: (title, department) =>
    `Wir suchen Verstärkung als ${title}${department ? ` im Bereich ${department}` : ''}.`,
  types: {
    'full-time': 'Es ist eine Vollzeitstelle.',
    'part-time': 'Es ist eine Teilzeitstelle.',
    contract: 'Es ist eine Tätigkeit auf Projektbasis.',
    temporary: 'Die Stelle ist befristet.',
    internship: 'Es ist ein Praktikum.',
  },
  places: {
    onsite: 'Sie arbeiten vor Ort.',
    remote: 'Sie arbeiten remote.',
    hybrid: 'Sie arbeiten teils vor Ort, teils remote.',
  },
  city: (city) => `Der Arbeitsort ist ${city}.`,
  skills: (list) => `Kenntnisse: ${list}`,
  closing: 'Bewerben Sie sich mit Ihrem Lebenslauf. Wir freuen uns auf Sie.',
  experience: {
    'entry-level': 'Bereitschaft, sich einzuarbeiten',
    'mid-level': 'Mindestens 2 Jahre Berufserfahrung',
    'senior-level': 'Mindestens 5 Jahre Berufserfahrung',
    executive: 'Mindestens 10 Jahre Berufserfahrung',
  },
  seniorDuties: {
    'senior-level': 'Weniger erfahrene Teammitglieder anleiten und unterstützen',
    executive: 'Ausrichtung, Budget und Ziele des Teams verantworten',
  },
  education: {
    'high-school': 'Schulabschluss',
    associate: 'Fachschulabschluss oder gleichwertige Erfahrung',
    bachelor: 'Bachelor oder gleichwertige Erfahrung',
    master: 'Master oder gleichwertige Erfahrung',
    phd: 'Promotion oder gleichwertige Erfahrung',
  },
  occupations: {
    nursing: {
      summary:
        'Sie schätzen den Pflegebedarf ein, planen und übernehmen die Pflege und informieren Patienten und Angehörige. Mit dem ärztlichen Team sorgen Sie für eine sichere, lückenlose Versorgung.',
      duties: [
        'Patienten beobachten, Vitalzeichen überwachen und Veränderungen melden',
        'Pflege planen, durchführen und auswerten',
        'Medikamente und Behandlungen sicher verabreichen',
        'Pflege sorgfältig dokumentieren und klar übergeben',
        'Patienten und Angehörige zu Behandlung und Entlassung beraten',
        'Hygiene- und Sicherheitsstandards einhalten',
      ],
      credential: 'Anerkannter Abschluss als Pflegefachkraft',
      requirements: [
        'Aktuelle Reanimationsschulung',
        'Pflegeplanung und Medikamentengabe',
        'Erfahrung mit digitaler Pflegedokumentation',
      ],
    },
    care: {
      summary:
        'Sie unterstützen Menschen im Alltag und achten ihre Würde und ihre Wünsche. Sie bemerken Veränderungen und geben sie weiter.',
      duties: [
        'Bei Körperpflege, Ankleiden, Mahlzeiten und Mobilität helfen',
        'Veränderungen von Gesundheit oder Stimmung melden',
        'Die tägliche Pflege dokumentieren',
        'Gesellschaft leisten und Aktivitäten begleiten',
        'Pflegepläne und Hygieneregeln einhalten',
      ],
      requirements: ['Praxis in der Grundpflege', 'Kenntnisse in sicherer Mobilisation', 'Erste-Hilfe-Kurs'],
    },
    electrical: {
      summary:
        'Sie installieren, prüfen und reparieren elektrische Anlagen nach Plan und Norm. Sie suchen Fehler systematisch und hinterlassen jede Arbeit sicher und dokumentiert.',
      duties: [
        'Leitungen, Verteilungen, Beleuchtung und Steuerungen installieren',
        'Bau- und Schaltpläne lesen',
        'Störungen finden und beheben',
        'Anlagen prüfen und Messungen protokollieren',
        'Wartungen durchführen',
        'Anlagen freischalten und die Sicherheitsregeln einhalten',
      ],
      credential: 'Abgeschlossene Ausbildung als Elektrofachkraft',
      requirements: [
        'Kenntnis der elektrotechnischen Normen',
        'Lesen von Schaltplänen',
        'Fehlersuche mit Messgeräten',
      ],
    },
    maintenance: {
      summary:
        'Sie halten Technik am Laufen: Sie prüfen sie, finden die Ursache von Störungen und beheben sie. Ihre Befunde erklären und dokumentieren Sie.',
      duties: [
        'Anlagen und Geräte prüfen, warten und reparieren',
        'Fehler diagnostizieren und Verschleißteile tauschen',
        'Neue Komponenten einbauen und testen',
        'Arbeiten und Material dokumentieren',
        'Sicherheitsregeln einhalten und Werkzeug pflegen',
      ],
      requirements: [
        'Fehlersuche und Instandsetzung',
        'Lesen technischer Zeichnungen',
        'Sicherer Umgang mit Werkzeug',
      ],
    },
    warehouse: {
      summary:
        'Sie nehmen Waren an, lagern und versenden sie, damit jeder Auftrag vollständig und pünktlich hinausgeht. Sie sorgen mit für stimmige Bestände und ein sicheres Lager.',
      duties: [
        'Lieferungen annehmen und prüfen',
        'Aufträge kommissionieren, verpacken und etikettieren',
        'Fahrzeuge sicher be- und entladen',
        'Bestände zählen und Abweichungen melden',
        'Wege und Arbeitsbereiche frei halten',
      ],
      requirements: [
        'Kommissionierung und Verpackung',
        'Umgang mit Handscannern',
        'Sicheres Heben und Tragen',
      ],
    },
    driving: {
      summary:
        'Sie fahren Ihre Touren sicher und pünktlich und achten auf das Fahrzeug und alles an Bord. Sie führen Ihre Nachweise und melden Verspätungen früh.',
      duties: [
        'Touren sicher und pünktlich fahren',
        'Das Fahrzeug vor und nach der Fahrt prüfen und Mängel melden',
        'Darauf achten, dass an Bord alles gesichert ist',
        'Fahrten dokumentieren und Lenkzeiten einhalten',
        'Disposition und Kundschaft über Verspätungen informieren',
      ],
      credential: 'Gültiger Führerschein der passenden Klasse',
      requirements: [
        'Sichere Fahrweise',
        'Kenntnis der Verkehrsregeln und der Lenk- und Ruhezeiten',
        'Tourenplanung',
      ],
    },
    kitchen: {
      summary:
        'Sie bereiten Speisen in gleichbleibender Qualität zu, auch wenn viel los ist. Ihren Posten halten Sie sauber, bestückt und sicher für Gäste mit Allergien.',
      duties: [
        'Zutaten und Posten vor dem Service vorbereiten',
        'Speisen nach Rezept kochen und anrichten',
        'Hygiene- und Allergenvorgaben einhalten',
        'Lieferungen prüfen, Vorräte verwalten und Abfall vermeiden',
        'Posten und Geräte reinigen',
      ],
      credential: 'Nachweis einer Hygieneschulung',
      requirements: [
        'Schnitt- und Gartechniken',
        'Kenntnisse über Allergene',
        'Erfahrung in einer Profiküche',
      ],
    },
    teaching: {
      summary:
        'Sie planen und halten Unterricht, in dem alle Lernenden vorankommen. Sie bewerten Leistungen, gehen auf Bedürfnisse ein und informieren das Umfeld.',
      duties: [
        'Unterricht nach Lehrplan vorbereiten und halten',
        'Leistungen bewerten und hilfreich rückmelden',
        'Den Unterricht an unterschiedliche Bedürfnisse anpassen',
        'Für ein sicheres, konzentriertes Lernklima sorgen',
        'Familien und Kollegium über Fortschritte informieren',
        'Schutzkonzepte einhalten',
      ],
      credential: 'Lehrbefähigung oder gleichwertige Qualifikation',
      requirements: [
        'Unterrichtsplanung und Leistungsbewertung',
        'Klassenführung',
        'Fundierte Fachkenntnisse',
      ],
    },
    sales: {
      summary:
        'Sie finden heraus, was Kunden brauchen, zeigen Passendes und führen zum Abschluss. Danach bleiben Sie in Kontakt, damit sie wiederkommen.',
      duties: [
        'Neue Kunden ansprechen und Anfragen nachgehen',
        'Den Bedarf klären und Passendes vorstellen',
        'Angebote erstellen, verhandeln und abschließen',
        'Bestandskunden betreuen',
        'Verkäufe dokumentieren und über Ziele berichten',
      ],
      requirements: ['Verkaufs- und Verhandlungsgeschick', 'Kundenberatung', 'Erfahrung mit einem CRM'],
    },
    accounting: {
      summary:
        'Sie führen die Bücher korrekt und schließen jede Periode pünktlich ab. Sie erläutern die Zahlen und bereiten Prüfungen und Steuermeldungen vor.',
      duties: [
        'Geschäftsvorfälle buchen und das Hauptbuch führen',
        'Bank- und Bilanzkonten abstimmen',
        'Debitoren und Kreditoren bearbeiten',
        'Monatsabschlüsse und Berichte erstellen',
        'Prüfungen und Steuermeldungen unterstützen',
      ],
      requirements: [
        'Kenntnisse der Rechnungslegung',
        'Kontenabstimmung und Monatsabschluss',
        'Erfahrung mit Buchhaltungssoftware',
        'Tabellenkalkulation',
      ],
    },
    software: {
      summary:
        'Sie entwerfen, entwickeln und betreiben Software, von der Idee bis zum Einsatz. Sie prüfen die Arbeit im Team und halten den Code getestet und leicht änderbar.',
      duties: [
        'Software entwerfen, entwickeln und testen',
        'Code prüfen und Wissen teilen',
        'Fehler im Betrieb untersuchen und beheben',
        'Anforderungen in technische Entwürfe übersetzen',
        'Leistung, Sicherheit und Zuverlässigkeit verbessern',
      ],
      requirements: [
        'Erfahrung mit Software im Produktivbetrieb',
        'Automatisierte Tests',
        'Versionsverwaltung mit Git',
        'Verständliche technische Dokumentation',
      ],
    },
    support: {
      summary:
        'Sie beantworten Kundenfragen und begleiten Anliegen bis zur Lösung. Was sich häuft, geben Sie weiter, damit es an der Wurzel behoben wird.',
      duties: [
        'Anfragen zügig und korrekt beantworten',
        'Beschwerden lösen oder weiterleiten',
        'Kontakte und Ergebnisse dokumentieren',
        'Wiederkehrende Probleme melden',
        'Hilfetexte aktuell halten',
      ],
      requirements: [
        'Kundenservice',
        'Klarer Ausdruck in Wort und Schrift',
        'Erfahrung mit einem Ticketsystem',
      ],
    },
    general: {
      summary:
        'Sie übernehmen Verantwortung für Ihren Bereich, stimmen Prioritäten im Team ab und helfen, Abläufe zu verbessern.',
      duties: [
        'Die täglichen Aufgaben der Stelle planen und erledigen',
        'Prioritäten abstimmen und über den Stand berichten',
        'Die Arbeit sorgfältig dokumentieren',
        'Geltende Sicherheits- und Qualitätsregeln einhalten',
        'Verbesserungen vorschlagen und umsetzen',
      ],
      requirements: ['Selbstständige Arbeitsweise', 'Klare Kommunikation', 'Teamfähigkeit'],
    },
  },
};
