import { spellingsOf, wordList } from "./word-list.js";

export const GENERATIONS = wordList("Jr Sr Jnr Snr II III IV VII VIII 2nd 3rd 4th 5th 2d 3d");

/** Degrees, licences, honours and services that are nobody's family name, as they are written. */
export const CREDENTIALS = wordList(`
  Esq Esquire PhD DPhil MPhil MD DDS DMD DVM VMD DPM DPT DC DNP DSc ScD PsyD PharmD ThD DMin DBA DrPH JD LLB LLM LLD
  MBA MPA MPH MHA MFA MSc MS MSW MSN MSEd MScEd MDiv MLS MPP MBBS MBChB BSc BS BSN BFA BBA BEng BCom BDS RN LPN LVN NP
  FNP FNP-C FNP-BC APRN ARNP CRNA CNM CNP CNS CNA PA-C RPh RD RDN RDH PT OTR SLP EMT RRT LCSW LICSW LMSW LMFT MFT LPC
  LCPC LMHC LMT BCBA ABPP FACP FACS FACC FACOG FAAP FAAFP FACEP FRCP FRCS MRCP MRCS MRCGP CPA CFA CFP CLU ChFC CPCU
  LUTC LUTCF CMA CFE CISA CISSP CISM PMP CSM SPHR PHR CCIM CRS GRI ACCA FCA FCCA AIA FAIA MRICS FRICS CEng AICP CEO
  CFO CTO QC KC MP MEP MSP MLA JP OBE MBE CBE KBE DBE GBE KCB GCB KCMG GCMG CMG KCVO GCVO CVO DSO DFC VC FRS FRSE FRSA
  Bt Baronet SJ OSB OFM CSC DD USN USMC USAF USCG USNR Ret Retd Retired Emeritus
`);

/** Suffixes that are also names or initials, and so need a comma, dots or capitals to set them off. */
export const DOUBTFUL_SUFFIXES = wordList(`
  AuD BA Bart BEd COO DO EA EdD IX Junior LEED MA MEd MEng OD OP OT PA PE PEng RA RIBA Senior USA VI
`);

export const SUFFIX_SPELLINGS = spellingsOf([...GENERATIONS, ...CREDENTIALS, ...DOUBTFUL_SUFFIXES]);
