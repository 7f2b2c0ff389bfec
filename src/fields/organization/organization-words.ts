import { wordList } from "../name/lexicon/word-list.js";

/** Words that name a body, a trade or a product, and next to no person. Plurals in -s are implied. */
export const ORGANIZATION_WORDS = wordList(`
  abstract academy account accountant accounting acquisition action administration advanced advertising adviser
  advisor advisory advocacy advocate aerospace affairs affiliate affordable agencies agency aggregate agricultural
  agriculture aircraft airline airport airways alabama alarm alliance allied aluminum alumni amalgamated ambulance
  american americas analytics anesthesia animal antique apartment apparel appliance applied appraisal aquatic
  architect architecture arkansas armory artisan asociacion asphalt assembly asset assn assoc associate associated
  association associazione assurance athletic atlantic auction audio authority auto autobody automation automobile
  automotive aviation bagel bakery bakeshop banca banco bancorp bancshares banking banque banquet barbecue barbershop
  baseball basketball bbq beauty benefit beverage bicycle biosciences biotech bistro boiler bookkeeping bookstore
  botanical boutique bowling brewery brewing bridal british broadcasting broker brokerage bros brotherhood buick
  builder building business cabinet cabinetry cafe cafeteria california camera campaign campus canadian cantina
  capital capitol cardiology cargo carpentry carpet cartage casino casualty caterer catering cathedral catholic caucus
  cellars cellular cement cemetery center central centre centro ceramic charities chemical chevrolet chevy chicago
  childcare children chiropractic chocolate chrysler cinema citizen civic cleaner cleaning clinic clothing club cmte
  coalition coating collaborative collection collective college collision colorado comm commerce commercial commission
  commissioners committee communication communities community compagnie compania companies computer computing concept
  concrete condominium confederation conference congregation congress connecticut conservancy conservation
  conservatory consolidated consortium construction consultancy consultant consulting consumer container contracting
  contractor control convenience cooperative corporate cosmetic cosmetics counseling counselor county courier creamery
  creation creative credit cruises ctr cuisine cultural custom dairy data daycare dealer delaware deli delivery
  democrat democratic demolition dental dentist dentistry department depot dept dermatology design detailing
  development device diagnostic diesel digital diocese discount disposal dist distillery distributing distribution
  distributor distributors district division doctors documentary donut drilling drug drywall dynamics eatery economic
  editions education educational elect electric electrical electronic elem elementary elevator embassy emergency
  employee employer employment emporium empresa endowment energy engineer engineering enterprise enterprises
  entertainment environmental episcopal equipment equities equity erectors espresso estates european evangelical event
  excavating exchange exploration export express exterminating eyecare fabrication fabricators facilities factory
  farms fashion fastener federal federation fellowship fertilizer films finance financial financing firefighter firm
  fitness flooring floral florist fondation fondazione food football footwear forestry forum foundation foundry
  fragrance fraternal fraternity freight freightways fuel fund fundacion funding funeral furnishings furniture gallery
  gaming garage gardens gasket genetics gesellschaft global golf gourmet government govt graphic graphics greater
  greenhouse grocer grocery grooming group groupe growers grp grupo gruppe guaranty gutter gym handyman hardware
  hauler hauling hawaii headquarters health healthcare heating heritage highway hockey holding holdings homeowners
  homes horticulture hospice hospital hospitality hotel housing hvac hydraulic hyundai idaho illinois imaging import
  improvement independent industrial industries industry infirmary information initiative inn innovation inst institut
  institute institution instituto instrument insulation insurance integrated interactive interiors international
  internet interstate intl investment investor iowa ironworks istituto janitorial jeweler jewelers jewellers jewelry
  journal kansas kennel kentucky kindergarten kiosk labor laboratories laboratory laborers labs landscape landscaper
  landscaping laundromat laundry lawyer leadership league learning leasing legal legislative lending library lifestyle
  lighting limousine lingerie liquidators liquor livestock local locksmith lodging logistics louisiana lounge lumber
  lutheran machine machinery magazine maintenance management manufacturer manufacturing market marketing masonry
  massachusetts material mattress meats mechanic mechanical media medical medicine memorial merchandise metal
  methodist metro metropolitan mfg mgmt michigan midwest midwestern millwork minerals mining ministries ministry
  minnesota mission mississippi missouri mobile montessori monument mortgage mortuary mosque motel motor motorcycle
  motorsport movement movers moving multimedia municipal municipality museum mutual national nationwide natl natural
  nebraska network news newspaper nightclub nonprofit northeast northeastern northwest northwestern nursery nursing
  nutrition office ohio oil oklahoma oncology online operations operators optical optician optometry orchards
  orchestra oregon org organic organisation organization orthodontic orthopedic outdoor outfitters outlet outreach pac
  pacific packaging painting paralegal parking partner partnership party pastry paving payroll pediatric pennsylvania
  pension pentecostal performance personnel pest petrochemical petroleum pharma pharmaceutical pharmacy photo
  photography physician pictures pipeline pizza pizzeria planning plastic plating plumber plumbing podiatry police
  policy political polymer polytechnic pottery poultry practice precinct precision preparatory presbyterian preschool
  printer printing processing produce product production professional program project promotion properties property
  protection psychiatry psychological pub public publication publisher publishing quality racing radio radiology
  railroad railway realtor realty recording records recovery recreation recruiting recruitment recycling refinery
  refining refrigeration regional regulatory rehab rehabilitation relations reliable remodeling renovation rental
  repair repairs republic republican research reserve residential resort resource restaurant restaurante restoration
  retail retirement ristorante robotics roofing safety salon saloon salvage sandwich sanitary sanitation savings
  scholarship school science scientific screening seafood securities security semiconductor seminary service servicios
  shipping shoes shop shoppe siding signs skincare soccer sociedad societa societe society software solar solution
  southeast southeastern southwest southwestern specialist specialties specialty sports sportswear sprinkler stadium
  staffing stationery steakhouse steelworkers stichting stiftung storage store strategic strategies strategy studio
  studios subaru subsidiaries suites supermarket supermarkets supplies supply support surgeon surgery surgical
  surveying sushi svc synagogue syndicate system tabernacle tailoring tanning taqueria tattoo tavern tax taxi
  taxpayers teacher team teamsters tech technical technologies technology telecom telecommunications telephone
  television terminal texas textile theater theatre therapeutics therapy tile tire tobacco tooling tools tourism tours
  towing township toyota toys tractor trade traders trading trailer training transit transmission transport
  transportation trattoria travel tribe truck trucking trust twp uniforms union united univ universal universidad
  universidade universita universitat universite universiteit university upholstery urology usa utah utilities utility
  vacation valuation vehicle vending venture verein verlag vermont veterans veterinarian veterinary video vineyards
  vision volkswagen volunteer volvo voter warehouse warehousing waste wastewater watershed wealth welding wellness
  wholesale wildlife windows winery wireless wisconsin women woodworking worker works workshop worldwide wrecking
  wyoming yacht ymca youth ywca zoo
`);

/** Words that are also family names. They mark an organization only where no given name leads. */
export const DOUBTFUL_ORGANIZATION_WORDS = wordList(`
  bank baptist bar board brands brothers bureau care chamber chapel chapter church city coffee council farm friends
  gas golf grill grille guild home hs mart music paper plaza press ranch shoe sons spa station village water wine
`);

/** Ordinary words that firms are named with. One proves nothing; two without a given name do. */
export const ORDINARY_WORDS = wordList(`
  able access ace active advance advantage aid air alaska all alpha america apex apple area arena arizona arts bay
  beach beacon beer best better big blue body book box bridge bright burger business cab cable camp candy cap car cars
  charity charter choice circle classic clean clear coast coastal comfort complete coop corner country creek crown
  deep delta diamond diner direct discovery dog door dream eagle earth east eastern easy edge elite empire excel eye
  fair family fast fence film fine fire first five flower forest four free freedom fresh frontier future garden gate
  gateway general gift glass gold golden good grand great green ground grove guard hair happy harbor heart heights
  high holy honda horizon hot house hub human ice ideal image impact iron island kids kitchen lakes land law lawn
  legacy liberty life light line link living lodge lucky magic main manor marine mazda merchant metro micro mid mobile
  modern motion mount mountain nail nails new next night nissan north northern nova oak oaks ocean old one open oral
  pain paint parish parts people peoples pet pine pioneer place planet plus point pool power premier premium prime pro
  pure quick rapid real red ridge river road rock royal sacred safe sales sea select seven sign silver simple site sky
  smart smile sound source south southern space sport spring square standard star state steel stop street style summit
  sun sunrise sunset sunshine super superior sweet teeth temple tennessee three time top total town tree tri trinity
  true twin two unity urban valley value view vista way web west western wild world yoga zone
`);

/** Widely known firms whose names are nobody's own. */
export const BRANDS = wordList(`
  accenture adidas adobe aetna aflac airbnb airbus allstate amazon amgen amtrak anthem applebees aramark astrazeneca
  autozone blackrock blackstone boeing capgemini caterpillar centurylink chevron chipotle cigna citi citibank citigroup
  coca-cola comcast conagra conocophillips costco deloitte doordash ebay equifax expedia experian exxon exxonmobil
  facebook fedex fidelity fujitsu geico genentech goodwill goodyear google halliburton hitachi honeywell hsbc huawei
  humana ibm ikea infosys intel intuit jetblue jpmorgan kmart kpmg lenovo linkedin lockheed lyft mastercard medicaid
  medicare medtronic metlife microsoft mitsubishi motorola nabisco nasa netflix nintendo nokia novartis nvidia oracle
  panasonic paypal pepsi pepsico petco petsmart pfizer prudential qualcomm raytheon safeway salesforce samsung sanofi
  sodexo spotify starbucks sunoco sysco t-mobile texaco toshiba unicef unilever usaa usps verizon viacom vodafone
  walgreens walmart wal-mart whirlpool xerox yahoo youtube
`);
