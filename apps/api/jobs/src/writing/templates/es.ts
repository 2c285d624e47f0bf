import type { TemplateWording } from './wording';

export const es: TemplateWording = {
  opening: (title, department) =>
    `Buscamos a una persona para el puesto de ${title}${department ? ` (${department})` : ''}.`,
  types: {
    'full-time': 'Es un puesto a jornada completa.',
    'part-time': 'Es un puesto a tiempo parcial.',
    contract: 'Es un puesto por proyecto.',
    temporary: 'Es un puesto temporal.',
    internship: 'Es un puesto en prácticas.',
  },
  places: {
    onsite: 'El trabajo es presencial.',
    remote: 'El trabajo es a distancia.',
    hybrid: 'El trabajo es híbrido: en parte presencial y en parte a distancia.',
  },
  city: (city) => `El lugar de trabajo es ${city}.`,
  skills: (list) => `Conocimientos: ${list}`,
  closing: 'Para presentar su candidatura, envíenos su currículum.',
  experience: {
    'entry-level': 'Ganas de aprender en el puesto',
    'mid-level': 'Al menos 2 años de experiencia',
    'senior-level': 'Al menos 5 años de experiencia',
    executive: 'Al menos 10 años de experiencia',
  },
  seniorDuties: {
    'senior-level': 'Orientar y apoyar a colegas con menos experiencia',
    executive: 'Definir el rumbo, el presupuesto y los objetivos del equipo',
  },
  education: {
    'high-school': 'Bachillerato o equivalente',
    associate: 'Título de técnico superior o experiencia equivalente',
    bachelor: 'Grado universitario o experiencia equivalente',
    master: 'Máster o experiencia equivalente',
    phd: 'Doctorado o experiencia equivalente',
  },
  occupations: {
    nursing: {
      summary:
        'Valorará a los pacientes, planificará y prestará sus cuidados, y los mantendrá informados junto a sus familias. Colaborará con el equipo médico para que la atención sea segura y continua.',
      duties: [
        'Valorar a los pacientes, vigilar sus constantes y avisar de cualquier cambio',
        'Planificar, prestar y evaluar los cuidados de enfermería',
        'Administrar medicación y tratamientos de forma segura',
        'Mantener la historia clínica al día y hacer relevos claros',
        'Informar a pacientes y familias sobre el tratamiento y el alta',
        'Cumplir los protocolos de higiene y seguridad del paciente',
      ],
      credential: 'Título de enfermería y habilitación vigente',
      requirements: [
        'Formación en soporte vital básico',
        'Valoración de pacientes y administración de medicación',
        'Experiencia con historia clínica electrónica',
      ],
    },
    care: {
      summary:
        'Ayudará a las personas en su vida diaria, respetando su dignidad y sus decisiones. Observará cómo se encuentran y avisará de cualquier cambio.',
      duties: [
        'Ayudar en el aseo, el vestido, las comidas y la movilidad',
        'Observar y comunicar cambios de salud o de ánimo',
        'Llevar el registro diario de cuidados',
        'Acompañar y apoyar en las actividades',
        'Seguir los planes de cuidados y las normas de higiene',
      ],
      requirements: [
        'Práctica en cuidados personales',
        'Conocimientos de movilización segura',
        'Formación en primeros auxilios',
      ],
    },
    electrical: {
      summary:
        'Instalará, comprobará y reparará sistemas eléctricos según los planos y la normativa. Localizará averías con método y dejará cada trabajo seguro y documentado.',
      duties: [
        'Instalar cableado, canalizaciones, cuadros, alumbrado y mandos',
        'Interpretar planos y esquemas eléctricos',
        'Localizar y reparar averías',
        'Revisar y medir instalaciones, y registrar los resultados',
        'Realizar el mantenimiento preventivo',
        'Aplicar los procedimientos de corte y bloqueo',
      ],
      credential: 'Habilitación vigente como electricista',
      requirements: [
        'Conocimiento de la normativa eléctrica',
        'Interpretación de esquemas',
        'Diagnóstico con instrumentos de medida',
      ],
    },
    maintenance: {
      summary:
        'Mantendrá los equipos en funcionamiento: los revisará, buscará la causa de las averías y las resolverá. Explicará lo que encuentre y registrará su trabajo.',
      duties: [
        'Revisar, mantener y reparar equipos',
        'Diagnosticar averías y sustituir piezas gastadas',
        'Instalar y probar componentes nuevos',
        'Registrar los trabajos y los repuestos',
        'Cumplir las normas de seguridad y cuidar las herramientas',
      ],
      requirements: [
        'Diagnóstico y reparación de averías',
        'Interpretación de planos y manuales',
        'Uso seguro de herramientas',
      ],
    },
    warehouse: {
      summary:
        'Recibirá, almacenará y expedirá mercancía para que cada pedido salga completo y a tiempo. Ayudará a mantener el inventario exacto y el almacén seguro.',
      duties: [
        'Recibir y comprobar las entregas',
        'Preparar, embalar y etiquetar pedidos',
        'Cargar y descargar vehículos con seguridad',
        'Hacer recuentos y comunicar diferencias',
        'Mantener despejados los pasillos y las zonas de trabajo',
      ],
      requirements: [
        'Preparación de pedidos',
        'Uso de lectores de códigos de barras',
        'Manipulación segura de cargas',
      ],
    },
    driving: {
      summary:
        'Realizará sus rutas con seguridad y puntualidad, y cuidará del vehículo y de lo que transporta. Llevará la documentación al día y avisará pronto de los retrasos.',
      duties: [
        'Conducir las rutas asignadas con seguridad y puntualidad',
        'Revisar el vehículo antes y después de cada viaje',
        'Comprobar que todo viaja bien asegurado',
        'Llevar el registro de viajes y respetar los tiempos de conducción',
        'Avisar de los retrasos a tráfico y a los clientes',
      ],
      credential: 'Permiso de conducir vigente para el tipo de vehículo',
      requirements: [
        'Historial de conducción segura',
        'Conocimiento de las normas de tráfico y de descanso',
        'Planificación de rutas',
      ],
    },
    kitchen: {
      summary:
        'Preparará y cocinará platos con una calidad constante, también en pleno servicio. Mantendrá su partida limpia, abastecida y segura para comensales con alergias.',
      duties: [
        'Preparar los ingredientes y la partida antes del servicio',
        'Cocinar y emplatar según las recetas',
        'Cumplir las normas de seguridad alimentaria y de alérgenos',
        'Revisar los pedidos, rotar el género y reducir las mermas',
        'Limpiar la partida y los equipos',
      ],
      credential: 'Certificado de manipulación de alimentos',
      requirements: [
        'Manejo del cuchillo y técnicas de cocina',
        'Conocimientos de higiene y alérgenos',
        'Experiencia en cocina profesional',
      ],
    },
    teaching: {
      summary:
        'Preparará e impartirá clases en las que todo el alumnado pueda progresar. Evaluará su trabajo, se adaptará a sus necesidades e informará a quienes lo acompañan.',
      duties: [
        'Programar e impartir clases según el currículo',
        'Evaluar el trabajo y dar indicaciones útiles',
        'Adaptar la enseñanza a distintas necesidades',
        'Mantener un aula segura y centrada',
        'Informar del progreso a las familias y al claustro',
        'Cumplir los protocolos de protección del alumnado',
      ],
      credential: 'Titulación que habilite para la docencia',
      requirements: ['Programación didáctica y evaluación', 'Gestión del aula', 'Dominio de la materia'],
    },
    sales: {
      summary:
        'Averiguará qué necesitan los clientes, les mostrará lo que encaja y cerrará la venta. Después hará seguimiento para que vuelvan.',
      duties: [
        'Captar clientes y hacer seguimiento de las oportunidades',
        'Detectar las necesidades de cada cliente y proponer soluciones',
        'Preparar ofertas, negociar y cerrar ventas',
        'Atender la cartera de clientes',
        'Registrar la actividad e informar sobre los objetivos',
      ],
      requirements: ['Técnicas de venta y negociación', 'Atención al cliente', 'Experiencia con un CRM'],
    },
    accounting: {
      summary:
        'Llevará la contabilidad con exactitud y cerrará cada periodo a tiempo. Explicará las cifras a quienes dependen de ellas y preparará auditorías e impuestos.',
      duties: [
        'Registrar asientos y mantener el libro mayor',
        'Conciliar bancos y cuentas de balance',
        'Gestionar cobros y pagos',
        'Preparar el cierre mensual y los informes financieros',
        'Apoyar en auditorías y declaraciones de impuestos',
      ],
      requirements: [
        'Conocimiento de la normativa contable',
        'Conciliaciones y cierres mensuales',
        'Experiencia con programas de contabilidad',
        'Hojas de cálculo',
      ],
    },
    software: {
      summary:
        'Diseñará, desarrollará y mantendrá software, desde la idea hasta producción. Revisará el trabajo de sus colegas y mantendrá el código probado y fácil de cambiar.',
      duties: [
        'Diseñar, desarrollar y probar software',
        'Revisar código y compartir conocimientos',
        'Investigar y corregir errores en producción',
        'Convertir las necesidades de los usuarios en diseños técnicos',
        'Mejorar el rendimiento, la seguridad y la fiabilidad',
      ],
      requirements: [
        'Experiencia con software en producción',
        'Pruebas automatizadas',
        'Control de versiones con Git',
        'Documentación técnica clara',
      ],
    },
    support: {
      summary:
        'Responderá a las consultas de los clientes y seguirá sus problemas hasta resolverlos. Comunicará lo que se repite para que se corrija de raíz.',
      duties: [
        'Responder a las consultas con rapidez y precisión',
        'Resolver reclamaciones o derivarlas',
        'Registrar cada contacto y su resultado',
        'Informar de los problemas recurrentes',
        'Mantener al día el material de ayuda',
      ],
      requirements: [
        'Atención al cliente',
        'Comunicación clara, oral y escrita',
        'Experiencia con un sistema de incidencias',
      ],
    },
    general: {
      summary:
        'Se responsabilizará de su parte del trabajo, acordará prioridades con sus colegas y ayudará a mejorar la forma de trabajar.',
      duties: [
        'Planificar y realizar el trabajo diario del puesto',
        'Acordar prioridades e informar de los avances',
        'Llevar registros precisos',
        'Cumplir las normas de seguridad y calidad aplicables',
        'Proponer y aplicar mejoras',
      ],
      requirements: [
        'Capacidad para organizar el propio trabajo',
        'Comunicación clara',
        'Capacidad para trabajar en equipo',
      ],
    },
  },
};
