import { wordList } from "../name/lexicon/word-list.js";

/** Words that name a body, a trade or a product, and next to no person. Plurals in -s are implied. */
export const ORGANIZATION_WORDS = wordList(`
  academy account accountant accounting acquisition action administration advertising adviser advisor advisory advocacy
  advocate aerospace affairs affiliate agencies agency agricultural agriculture aircraft airline airport airways alliance
  alumni ambulance amalgamated analytics animal antique apartment apparel appliance appraisal architect architecture
  assembly asset assn assoc associate associated association assurance asphalt athletic auction audio authority auto
  automation automobile automotive aviation bakery bancorp bancshares banking banquet bbq beauty benefit beverage
  bicycle biotech bistro bookstore boutique bowling brewery brewing broadcasting brokerage bros brotherhood builder building
  business cabinet cafe cafeteria campaign campus capital capitol cardiology cargo carpentry carpet cartage casino casualty
  caterer catering cathedral catholic caucus cellular cement cemetery center centre ceramic charities charity chemical
  childcare children chiropractic cinema citizen civic cleaner cleaning clinic clothing club cmte coalition collection college
  collision comm commerce commercial commission committee communication communities community companies computer computing
  concept concrete condominium confederation conference congregation congress conservancy consolidated consortium
  construction consultancy consultant consulting consumer container contracting contractor control cooperative coop corporate
  cosmetic counseling counselor county courier creation creative credit ctr cuisine cultural custom dairy data daycare dealer
  deli delivery democrat democratic dental dentist dentistry department depot dept design detailing development device
  diagnostic digital diner diocese discount dist distillery distributing distribution distributor district division doctors
  drilling drug drywall dynamics economic editions elect electric electrical electronic elem elementary elevator embassy
  emergency employee employer emporium endowment energy engineer engineering enterprise entertainment environmental episcopal
  equipment equities equity estates evangelical event excavating exchange export express fabrication facilities factory
  farms fashion federal federation fellowship finance financial financing firefighter firm fitness flooring floral florist
  food footwear forum foundation foundry fraternal fraternity freight fuel fund funding funeral furniture gallery gaming
  garage gardens global golf gourmet government govt graphic grocer grocery group growers grp guaranty gym hardware hauling
  headquarters health healthcare heating heritage highway holding homeowners homes hospice hospital hospitality hotel housing
  hvac imaging import improvement independent industrial industries industry infirmary information initiative innovation inn
  inst institute institution instrument insurance integrated interactive interiors international internet interstate intl
  investment investor jeweler jewellers jewelry journal kennel kindergarten laboratories laboratory laborers labor labs
  landscape landscaping laundry lawyer leadership league learning leasing legal legislative lending library lighting
  limousine liquor livestock local locksmith logistics lounge lumber lutheran machine machinery magazine maintenance management
  manufacturer manufacturing market marketing masonry material mechanical media medical medicine memorial merchant metal
  methodist metro metropolitan mfg mgmt mining ministries ministry mission mobile montessori mortgage mortuary mosque motel
  motor movers moving municipal municipality museum mutual national nationwide natl natural network news newspaper
  nursery nursing nutrition office oil online optical optometry orchestra org organisation organization orthodontic orthopedic
  outdoor outfitters outlet pac packaging painting partner partnership party paving payroll pediatric pension pentecostal
  performance personnel petroleum pharma pharmaceutical pharmacy photo photography physician pictures pipeline pizza pizzeria
  planning plastic plumber plumbing police policy political polytechnic practice precision preparatory presbyterian preschool
  printer printing processing produce product production professional program project promotion properties property
  protection pub public publication publisher publishing quality radio radiology railroad railway realtor realty records
  recovery recreation recycling refrigeration regional rehab rehabilitation relations remodeling rental repair republic
  republican research reserve residential resort resource restaurant restoration retail retirement roofing safety salon
  sanitary sanitation savings school science scientific seafood securities security seminary semiconductor service
  shipping shoes shop shoppe signs society software solar solution specialist specialties specialty sports staffing steakhouse
  storage store strategic strategies strategy studio studios subsidiaries suites supermarket supplies supply support surgeon
  surgery surgical surveying svc synagogue syndicate system tabernacle tavern tax taxi teacher team teamsters tech technical
  technologies technology telecom telephone television textile theater theatre therapeutics therapy tire tools tourism tours
  towing township toys trade traders trading training transit transport transportation travel tribe trucking trust twp union
  united univ universal university upholstery utilities utility vehicle vending venture veterans veterinary video vineyards
  vision volunteer voter warehouse waste wealth welding wellness wholesale wildlife winery wireless women worker works workshop
  worldwide ymca youth ywca
  american america americas usa canadian british european atlantic pacific midwest midwestern northeast northwest southeast
  southwest northeastern northwestern southeastern southwestern central greater advanced allied applied affordable reliable
  alabama alaska arizona arkansas california colorado connecticut delaware hawaii idaho illinois iowa kansas kentucky
  louisiana massachusetts michigan minnesota mississippi missouri nebraska ohio oklahoma oregon pennsylvania tennessee texas
  utah vermont wisconsin wyoming chicago
  buick chevrolet chrysler hyundai mazda nissan subaru toyota volkswagen volvo
  asociacion associazione banca banco banque centro compagnie compania empresa fondation fondazione fundacion gesellschaft
  groupe grupo gruppe institut instituto istituto restaurante ristorante servicios sociedad societa societe stichting stiftung
  taqueria universidad universidade universita universitat universite universiteit verein verlag
`);

/** Words that are also family names. They mark an organization only where no given name leads. */
export const DOUBTFUL_ORGANIZATION_WORDS = wordList(`
  bank baptist bar board brands brothers bureau cable care chamber chapel chapter church city coffee council express farm
  friends gas glass golf grill grille guild home honda house kitchen law lodge manor mart music paper parish plaza press ranch
  shoe sons spa station steel temple village water wine
`);

/** Ordinary words that firms are named with. One proves nothing; two without a given name do. */
export const ORDINARY_WORDS = wordList(`
  able access ace active advance advantage aid air all alpha apex apple area arts bay beach beacon beer best better big blue
  body book box bridge bright burger business cab camp cap car cars choice circle classic clean clear coast coastal comfort
  complete corner country creek crown deep delta diamond direct discovery dog door dream eagle earth east eastern easy edge
  elite empire excel eye fair family fast fence film fine fire first five flower forest four free freedom fresh frontier
  future garden gate gateway general gift gold golden good grand great green ground grove guard hair happy harbor heart
  heights high holy horizon hot hub human ice ideal image impact iron island kids lakes land lawn legacy liberty life light
  line link living lucky magic main marine metro micro mid mobile modern motion mount mountain nail nails new next night north
  northern nova oak oaks ocean old one open oral pain paint parts people peoples pet pine pioneer place planet plus point
  pool power premier premium prime pro pure quick rapid real red ridge river road rock royal sacred safe sales sea select
  seven sign silver simple site sky smart smile sound source south southern space sport spring square standard star state
  stop street style summit sun sunrise sunset sunshine super superior sweet teeth three time top total town tree tri trinity
  true twin two unity urban valley value view vista way web west western wild world yoga zone
`);
