// One concept to a line. `=` joins names for the same thing; `>` leads to broader things that it also shows.
// Anything not listed still matches by its own words, so this holds only what spelling cannot tell.

export const CREDENTIALS = `
registered nurse = RN = RGN = registered general nurse > nursing
licensed practical nurse = LPN = LVN = licensed vocational nurse > nursing
certified nursing assistant = CNA = nursing assistant = nurse aide
nurse practitioner = APRN = FNP > registered nurse
BLS = basic life support > CPR
ACLS = advanced cardiac life support = advanced cardiovascular life support
PALS = pediatric advanced life support
CPR = cardiopulmonary resuscitation
CCRN = critical care registered nurse > registered nurse, intensive care
NRP = neonatal resuscitation program
EMT = emergency medical technician
first aid
CPA = certified public accountant
chartered accountant = ACA = ACCA
CFA = chartered financial analyst
PMP = project management professional > project management
CSM = certified scrum master > scrum
CISSP = certified information systems security professional
CCNA = Cisco certified network associate
CCNP = Cisco certified network professional > CCNA
journeyman = journeyperson = journey level = journeywoman
master electrician > journeyman, electrician
master plumber > journeyman, plumber
OSHA 10
OSHA 30 > OSHA 10
EPA 608 = EPA section 608 = EPA universal
CDL = commercial driver license = commercial driving license > driver license
driver license = driving license
food handler = ServSafe = food hygiene certificate
QTS = qualified teacher status > teaching license
teaching license = teaching certificate = teaching credential = teacher certification
`;

export const SKILLS = `
intensive care = ICU = critical care = intensive care unit = ITU = MICU = SICU = CVICU > acute care
NICU = neonatal intensive care > acute care
PICU = pediatric intensive care > intensive care, pediatric
emergency department = emergency room = ER = A&E = emergency nursing > acute care
medical surgical = med surg = medsurg > acute care
acute care
telemetry = cardiac monitoring
pediatric = paediatric = peds
geriatric = elderly care = elder care = aged care
electronic health record = EHR = EMR = electronic medical record = electronic charting
Epic > electronic health record
Cerner > electronic health record
Meditech > electronic health record
intravenous = IV
ventilator = mechanical ventilation = ventilated
ECG = EKG = electrocardiogram
phlebotomy = venipuncture = blood draw = phlebotomist
medication = meds = medicine administration
hemodynamic = haemodynamic
vital signs = vitals
BSN = BScN > nursing
MSN > nursing
ADN = ASN > nursing
staff nurse = charge nurse = ward nurse > registered nurse
electrician = wireman > electrical
NEC = national electrical code = national electric code = NFPA 70 > electrical code
PLC = programmable logic controller
Allen Bradley = ControlLogix = CompactLogix > PLC
VFD = variable frequency drive = variable speed drive = VSD
lockout tagout = LOTO = lock out tag out
blueprint = schematic = construction drawing = technical drawing = electrical drawing = wiring diagram
troubleshooting = fault finding = fault diagnosis = debugging
preventive maintenance = preventative maintenance = planned maintenance
HVAC = heating ventilation and air conditioning = air conditioning
solar = photovoltaic = PV
MIG = GMAW = gas metal arc welding > welding
TIG = GTAW = gas tungsten arc welding > welding
SMAW = stick welding > welding
CNC = computer numerical control
CAD = computer aided design
AutoCAD > CAD
SolidWorks > CAD
forklift = fork lift = lift truck = reach truck
health and safety = HSE = EHS = occupational safety = workplace safety
inventory = stock control = stock management
warehouse management system = WMS
accounts payable = AP = payables = A/P = purchase ledger
accounts receivable = AR = receivables = A/R = sales ledger
general ledger = GL = G/L = nominal ledger
month end close = monthly close = month end = period end close = financial close
GAAP = generally accepted accounting principles
IFRS = international financial reporting standards
financial statement = financial reporting
profit and loss = P&L = income statement
FP&A = financial planning and analysis
bookkeeping = book keeping > accounting
QuickBooks = quick books = QBO > accounting software
Xero > accounting software
NetSuite > ERP, accounting software
SAP > ERP
ERP = enterprise resource planning
Excel = Microsoft Excel = MS Excel > spreadsheet
Word = Microsoft Word = MS Word
Microsoft Office = MS Office = Office 365 = Microsoft 365
Google Sheets > spreadsheet
Power BI = PowerBI > business intelligence
Tableau > business intelligence
business intelligence = BI
CRM = customer relationship management
Salesforce > CRM
HubSpot > CRM
account executive = sales representative = sales rep = salesperson = sales executive > sales
cook
chef > cook, kitchen
teaching > education
customer service = customer support = customer care = client service
point of sale = POS = cash register
human resources = HR
recruiting = talent acquisition
SEO = search engine optimization
PPC = pay per click = paid search
B2B = business to business
KPI = key performance indicator
quality assurance = QA
quality control = QC
mentoring = coaching = precepting = preceptor = mentorship
IEP = individualized education program = individual education plan
ESL = EFL = ESOL = English as a second language
mathematics = math = maths
computer science = CS = computing = informatics
software engineer = software developer = programmer = SWE = SDE = software development
backend = back end = server side
frontend = front end = client side
fullstack = full stack > backend, frontend
backend engineer = backend developer = back end engineer = back end developer > software engineer, backend
frontend engineer = frontend developer = front end engineer = front end developer > software engineer, frontend
fullstack engineer = fullstack developer = full stack engineer = full stack developer > backend engineer, frontend engineer, fullstack
web developer > software engineer
site reliability = SRE > DevOps
JavaScript = JS = ECMAScript = ES6 = java script
TypeScript = TS > JavaScript
Node.js = Node = Node JS > JavaScript
React = React.js = React JS
React Native > React
Next.js > React
Vue = Vue.js
Angular = AngularJS
Express = Express.js > Node.js
NestJS > Node.js
Go = Golang
C# = C sharp
C++ = CPP
.NET = dotnet = .NET Core
ASP.NET > .NET
Rails = Ruby on Rails > Ruby
Django > Python
Flask > Python
FastAPI > Python
Spring Boot > Spring, Java
HTML = HTML5
CSS = CSS3
PostgreSQL = Postgres > SQL, relational database
MySQL = MariaDB > SQL, relational database
SQL Server = MSSQL = T-SQL > SQL, relational database
relational database = RDBMS > database
MongoDB = Mongo > NoSQL, database
DynamoDB > NoSQL, database
AWS = Amazon Web Services > cloud
GCP = Google Cloud = Google Cloud Platform > cloud
Azure = Microsoft Azure > cloud
Kubernetes = K8s > container
EKS = GKE = AKS > Kubernetes
Docker > container
Terraform > infrastructure as code
infrastructure as code = IaC
CI/CD = CICD = continuous integration = continuous delivery = continuous deployment = CI
Jenkins > CI/CD
GitHub Actions > CI/CD, Git
Git > version control
GitHub > Git
GitLab > Git
REST = RESTful = REST API = rest API = RESTful API > API
GraphQL > API
microservice = micro service
message queue = message broker
Kafka > message queue
RabbitMQ > message queue
automated testing = test automation
unit testing > automated testing
Linux > Unix
Ubuntu > Linux
machine learning = ML
deep learning > machine learning
artificial intelligence = AI
NLP = natural language processing
LLM = large language model
user experience = UX
user interface = UI
Scrum > Agile
Kanban > Agile
`;
