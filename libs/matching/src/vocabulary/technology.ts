import type { Field } from './field';

export const TECHNOLOGY: Field[] = [
  {
    name: 'software',
    near: ['data', 'IT', 'product'],
    occupations: `
software engineer = software developer = programmer = developer = SWE = SDE = software development engineer = application developer = member of technical staff = software architect = tech lead = technical lead | desarrollador = programador = ingeniero de software | développeur = ingénieur logiciel | Softwareentwickler = Entwickler = Programmierer = Anwendungsentwickler | desenvolvedor = programador | sviluppatore = programmatore | ontwikkelaar > software development
backend engineer = backend developer = back end engineer = back end developer = backend software engineer = API developer > software engineer, backend
frontend engineer = frontend developer = front end engineer = front end developer = UI engineer = UI developer > software engineer, frontend
fullstack engineer = fullstack developer = full stack engineer = full stack developer = full stack software engineer = web developer > backend engineer, frontend engineer, fullstack
mobile developer = mobile engineer = iOS developer = iOS engineer = Android developer = Android engineer > software engineer
embedded engineer = firmware engineer = embedded software engineer > software engineer
DevOps engineer = site reliability engineer = SRE = platform engineer = cloud engineer = infrastructure engineer = cloud architect > DevOps
QA engineer = test engineer = software tester = QA analyst = SDET = test automation engineer = QA tester | | testeur | Softwaretester
engineering manager = CTO = head of engineering > software engineer`,
    credentials: `
AWS certified = AWS certification = AWS solutions architect > AWS
CKA = certified Kubernetes administrator > Kubernetes`,
    skills: `
computer science = CS = computing = informatics = computer engineering | informática = ingeniería informática | informatique | Informatik
software development = software engineering = programming | desarrollo de software = programación | développement logiciel | Softwareentwicklung
backend = back end = server side
frontend = front end = client side
fullstack = full stack > backend, frontend
DevOps = site reliability
Java
Python
Ruby
PHP
Kotlin
Scala
JavaScript = JS = ECMAScript = ES6 = java script
TypeScript = TS > JavaScript
frontend framework = JavaScript framework
Node.js = Node = Node JS > JavaScript
React = React.js = React JS > frontend framework, JavaScript
React Native > React
Next.js > React
Redux > React
Vue = Vue.js = Nuxt > frontend framework, JavaScript
Angular = AngularJS > frontend framework, JavaScript
Express = Express.js > Node.js
NestJS > Node.js
Go = Golang
C# = C sharp
C++ = CPP
.NET = dotnet = .NET Core
ASP.NET > .NET
Rails = Ruby on Rails > Ruby
Laravel > PHP
Symfony > PHP
Django > Python
Flask > Python
FastAPI > Python
Spring
Spring Boot > Spring, Java
Swift = SwiftUI
HTML = HTML5
CSS = CSS3
Sass = SCSS > CSS
Tailwind > CSS
accessibility = WCAG = a11y
database | base de datos | base de données | Datenbank
SQL
relational database = RDBMS > database
PostgreSQL = Postgres > relational database, SQL
MySQL = MariaDB > relational database, SQL
SQL Server = MSSQL = T-SQL > relational database, SQL
Oracle Database = PL/SQL > relational database, SQL
NoSQL > database
MongoDB = Mongo > NoSQL
DynamoDB > NoSQL
Cassandra > NoSQL
Redis > NoSQL
cloud = cloud platform = cloud computing | nube
AWS = Amazon Web Services = EC2 = ECS = AWS Lambda > cloud
GCP = Google Cloud = Google Cloud Platform > cloud
Azure = Microsoft Azure > cloud
container
Kubernetes = K8s > container
EKS = GKE = AKS = OpenShift = Helm > Kubernetes
Docker > container
infrastructure as code = IaC
Terraform > infrastructure as code
Ansible > infrastructure as code
CloudFormation = Pulumi > infrastructure as code
CI/CD = CICD = continuous integration = continuous delivery = continuous deployment = CI = deployment pipeline = build pipeline = release pipeline | integración continua | intégration continue
Jenkins > CI/CD
GitHub Actions > CI/CD, Git
GitLab CI = CircleCI = Argo CD = ArgoCD > CI/CD
version control = source control
Git > version control
GitHub > Git
GitLab > Git
API = web service = endpoints
REST = RESTful = REST API = RESTful API = OpenAPI > API
GraphQL > API
gRPC > API
distributed systems
microservice = micro service = service oriented architecture | microservicios > distributed systems
message queue = message broker = event driven = event streaming
Kafka > message queue
RabbitMQ = SQS > message queue
observability = Prometheus = Grafana = Datadog = OpenTelemetry
on-call = incident response = PagerDuty
code review = reviewed code = pull request
automated testing = test automation = automated tests = integration tests = end-to-end tests
unit testing = TDD = test driven development = JUnit = pytest = Jest > automated testing
Selenium > automated testing
Cypress > automated testing
Playwright > automated testing`,
    words: `code software deploy latency API backend frontend release bug repository migration architecture scalable app feature refactor monolith | código aplicaciones despliegue | code applications déploiement | Anwendungen Schnittstellen Architektur`,
  },
  {
    name: 'data',
    occupations: `
data analyst = BI analyst = business intelligence analyst = reporting analyst = insights analyst = BI developer = product analyst = analytics manager | analista de datos | analyste de données | Datenanalyst | analista de dados | analista dati | data-analist > data analysis
data scientist = machine learning engineer = ML engineer = AI engineer = applied scientist = statistician | científico de datos > data analysis, machine learning
data engineer = analytics engineer = ETL developer | ingeniero de datos | ingénieur data > ETL
database administrator = DBA > database`,
    skills: `
data analysis = data analytics = analysed data = analyzed data | análisis de datos | analyse de données | Datenanalyse
data visualisation = dashboard | cuadros de mando | tableaux de bord
business intelligence = BI > data visualisation
Power BI = PowerBI = DAX > business intelligence
Tableau > business intelligence
Looker > business intelligence
Qlik > business intelligence
statistics = statistical analysis = regression = hypothesis testing | estadística | statistiques | Statistik
pandas = NumPy > Python
ETL = ELT = data pipeline
Airflow > ETL
dbt > ETL, SQL
Spark = PySpark = Apache Spark = Databricks
data warehouse = data lake
Snowflake > data warehouse
BigQuery > data warehouse
Redshift > data warehouse
artificial intelligence = AI | inteligencia artificial = IA | intelligence artificielle = IA | künstliche Intelligenz = KI
machine learning = ML = predictive model = XGBoost | aprendizaje automático | apprentissage automatique | maschinelles Lernen > artificial intelligence
scikit-learn = sklearn > machine learning, Python
deep learning = neural network > machine learning
PyTorch > deep learning, Python
TensorFlow = Keras > deep learning
NLP = natural language processing > machine learning
LLM = large language model = generative AI > artificial intelligence`,
    words: `dataset query metric insight cohort churn segmentation analytics model | datos consultas métricas | données requêtes indicateurs | Daten Auswertungen Abfragen`,
  },
  {
    name: 'IT',
    occupations: `
IT support technician = IT support specialist = help desk technician = helpdesk technician = help desk analyst = service desk analyst = desktop support technician = desktop support engineer = IT technician = IT support engineer = IT support analyst = technical support specialist | técnico de soporte = técnico informático | technicien informatique = technicien support | IT-Supporter = Fachinformatiker | técnico de suporte | tecnico informatico | servicedeskmedewerker > technical support
system administrator = sysadmin = systems engineer = IT administrator = IT manager | administrador de sistemas | administrateur système | Systemadministrator | administrador de sistemas | sistemista | systeembeheerder
network engineer = network administrator = network technician | ingeniero de redes | ingénieur réseau = administrateur réseau | Netzwerkadministrator > networking
security analyst = security engineer = SOC analyst = cybersecurity analyst = cyber security analyst = information security officer = information security analyst = penetration tester > cybersecurity`,
    credentials: `
CompTIA A+
CompTIA Network+ = Network+ > networking
CompTIA Security+ = Security+ > cybersecurity
CISSP = certified information systems security professional > cybersecurity
CCNA = Cisco certified network associate > networking
CCNP = Cisco certified network professional > CCNA
ITIL`,
    skills: `
technical support = help desk = helpdesk = service desk = desktop support = IT support = first line support = end user support | soporte técnico | support technique = support utilisateurs | Anwendersupport
Active Directory = Entra ID = Azure AD = group policy
networking = TCP/IP = DNS = DHCP = VLAN = LAN = BGP = OSPF = routing and switching | redes | réseaux | Netzwerk
firewall = Fortinet = FortiGate = pfSense | cortafuegos | pare-feu
virtualisation = VMware = Hyper-V = vSphere
Unix
Linux > Unix
Ubuntu = Debian = RHEL = CentOS = Red Hat > Linux
scripting
PowerShell > scripting
Bash = shell script > scripting
device management = MDM = Intune = SCCM = Jamf
cybersecurity = cyber security = information security = infosec | ciberseguridad | cybersécurité | IT-Sicherheit
SIEM = Splunk = QRadar > cybersecurity`,
    words: `laptop printer Windows password ticket VPN backup hardware router phishing vulnerability workstation | usuarios incidencias servidores | utilisateurs postes serveurs | Anwender Server Drucker`,
  },
  {
    name: 'product',
    occupations: `
product manager = product owner = product lead | | chef de produit | Produktmanager
business analyst = systems analyst | analista funcional = analista de negocio
scrum master = agile coach = delivery manager > Scrum`,
    credentials: `
CSM = certified scrum master = PSM > Scrum`,
    skills: `
Agile | metodologías ágiles | méthodes agiles
Scrum = sprint planning > Agile
Kanban > Agile
roadmap = product strategy
requirements gathering = user stories = business requirements = acceptance criteria
stakeholder management = stakeholders`,
    words: `backlog roadmap feature sprint discovery adoption Jira prioritise launch`,
  },
];
