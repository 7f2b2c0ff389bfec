import { wordList } from "./word-list.js";

/** Forms of address and offices that are nobody's given name. */
export const TITLES = wordList(`
  1lt 1sg 1stlt 2lt 2ndlt abbess adm admiral adv advocate-general agent airman ald alderman alderwoman amb ambassador
  apostle archbishop archdeacon archduchess archduke archpriest arq assemblyman assemblywoman attorney atty avv
  ayatollah baroness barrister brig brigadier brigadier-general cadet cantor capt captain cdr cdre chairman
  chairperson chairwoman chancellor chaplain chef cllr cmdr coach col colonel commander commissioner commodore
  comptroller congressman congresswoman constable consul coroner corporal councillor councilman councilmember
  councilor councilwoman counsellor countess cpl cpo cpt curate cwo deaconess delegate det detective dhr dipl-ing
  director doctor dott dott-ssa dottssa dowager dr dra drs duchess eminence emperor empress engr ens ensign envoy
  evangelist excellence excellency fr frau fraulein gen general genl gov governor governor-general herr highness
  holiness hon honor honorable honour honourable ing insp inspector lady ladyship lcdr lcpl ldr lecturer lic lieut
  lieutenant lord lordship lt ltc ltcol ltgen ltjg madam madame mademoiselle mag magistrate maharaja maharani mahatma
  maj majesty marchioness maulana mayor mesdames messrs mevr mevrouw mgr midshipman minister miss missus mister mlle
  mme mmes monsieur monsignor mr mrs ms msgr msgt mstr mufti mullah mx nurse ofc officer pastor patriarch pfc prelate
  premier pres president principal prioress private prof professor professors profs provost pvt rabbi radm rebbe
  registrar rep representative rev revd reverend revs seaman secretary sen senator senor senora senorita sergeant sfc
  sgm sgt sheriff shri shrimati sig signor signora signorina smt solicitor spc speaker sra srta ssg ssgt
  superintendent supt swami treasurer trooper trustee tsgt vadm ven venerable vicar vice-president viscount
  viscountess
  datin dato datuk hajja hajji hrh postmaster viceroy
`);

/** Titles that go with the given name: Sir Ian, Sister Agnes. */
export const GIVEN_NAME_TITLES = wordList(`
  sir dame king queen princess pope sister brother bro mother aunt auntie uncle sheikh sheik shaikh tsar czar friar
  grandma grandpa granny grandmother grandfather
`);

/** Titles that are also names, and so are titles only ahead of a whole name. */
export const DOUBTFUL_TITLES = wordList(`
  abbot baron bishop canon cardinal chief count deacon deputy elder father guru imam judge justice king laird lama major
  marshal master pandit pope rector shaikh sheik sheikh sr sri
`);

/** Of those, the ones that are family names but hardly given names, and so are titles ahead of any name. */
export const LEADING_TITLES = wordList(
  "abbot bishop canon cardinal chief count deputy father imam judge master pope rector",
);

/** Titles that go with either name: Father Amos, Father Pell. */
export const FAMILIAR_TITLES = wordList("father fr lady master prince");

/** Words that belong to the title before them: Private First Class, Dr. med. */
export const TITLE_ENDINGS = wordList(`
  class deputy designate elect emerita emeritus habil hc jur med nat phil practitioner rer superior theol
`);

/** Names that are titles only with a place: Earl of Derby. */
export const PEERAGES = wordList("earl duke prince marquess marquis dean");

/** Words that are part of a title when one follows them: Deputy District Attorney. */
export const TITLE_WORDS = wordList(`
  1st 2nd acting adjunct administrative air appellate assistant assoc associate asst bankruptcy chief circuit city
  county court crown deputy district elect emeritus executive federal field fire first flight flying foreign former
  grand group gunnery her his honorary imperial interim junior juvenile lance law lieutenant managing most municipal
  petty police presiding prime probate rear regimental right royal rt second senior serene special squadron staff
  state states sub superior supreme technical the their under united us very vice visiting warrant wing your
  appeals army borough commanding criminal designated dist ex family financial head immigration lead marine
  military national naval navy operating parish past principal regional resident retired surgeon tax town trial
`);

/** Titles that are the given name when a first-name field holds nothing else. */
export const TITLES_GIVEN_AS_NAMES = wordList("princess queen lady pastor gen sen hon col sig mag ven");
