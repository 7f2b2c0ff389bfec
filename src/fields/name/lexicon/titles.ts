import { wordList } from "./word-list.js";

/** Forms of address and offices that are nobody's given name. */
export const TITLES = wordList(`
  mr mrs ms miss mx mister missus madam madame mme mlle mademoiselle monsieur messrs mmes mesdames mstr
  herr frau fraulein senor senora senorita sra srta signor signora signorina sig dott dottssa dra mevr mevrouw dhr
  shri smt shrimati dr drs doctor prof profs professor professors ing dipl-ing mag lic arq avv engr atty attorney
  rev revd reverend revs fr msgr monsignor mgr pastor rabbi archbishop archdeacon chaplain vicar cantor evangelist
  apostle ayatollah mufti swami ven venerable abbess prioress deaconess minister
  hon honorable honourable excellency excellence majesty highness eminence holiness honor honour lordship ladyship
  lord lady viscount viscountess countess baroness duchess marchioness archduke archduchess emperor empress
  president pres vice-president senator sen representative rep congressman congresswoman assemblyman assemblywoman
  governor gov mayor alderman alderwoman ald councillor councilor councilman councilwoman councilmember cllr
  commissioner secretary ambassador amb consul premier chancellor speaker delegate treasurer comptroller trustee
  magistrate solicitor barrister sheriff constable coroner detective det inspector insp officer ofc trooper
  superintendent supt director chairman chairwoman chairperson provost principal coach chef nurse lecturer
  general gen genl lieutenant lt lieut ltc ltcol ltgen ltjg colonel col maj captain capt cpt commander cdr cmdr lcdr
  commodore cdre admiral adm radm vadm brigadier brig sergeant sgt ssgt msgt tsgt sfc ssg sgm corporal cpl lcpl
  private pvt pfc spc ensign ens cadet airman seaman midshipman cpo cwo 1lt 2lt 1sg 1stlt 2ndlt ldr
`);

/** Titles that go with the given name: Sir Ian, Sister Agnes. */
export const GIVEN_NAME_TITLES = wordList(`
  sir dame king queen princess pope sister brother bro mother aunt auntie uncle sheikh sheik shaikh tsar czar friar
`);

/** Titles that are also names, and so are titles only ahead of a whole name. */
export const DOUBTFUL_TITLES = wordList(`
  king judge justice major bishop cardinal canon deacon elder father master marshal chief count baron imam sr sri
  sheikh sheik shaikh pope
`);

/** Names that are titles only with a place: Earl of Derby. */
export const PEERAGES = wordList("earl duke prince marquess marquis dean");

/** Words that are part of a title when one follows them: Deputy District Attorney. */
export const TITLE_WORDS = wordList(`
  the his her your their royal serene imperial right rt very most us united states state federal district circuit county
  city chief senior deputy assistant asst associate assoc acting former vice prime lieutenant first second 1st 2nd
  staff lance petty warrant rear air field wing flight flying squadron group gunnery technical executive managing
  presiding supreme superior court bankruptcy appellate special foreign adjunct visiting emeritus police fire grand
`);

/** Titles that are the given name when a first-name field holds nothing else. */
export const TITLES_GIVEN_AS_NAMES = wordList("princess queen lady pastor gen sen hon col sig mag ven");
