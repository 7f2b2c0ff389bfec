// Generated from openapi.json by `npm run openapi`.
export interface ProfileReport {
  records: number;
  verdicts: {
    accept: number;
    confirm: number;
    reject: number;
  };
  /**
   * The mean of the records' scores.
   */
  quality: number;
  fields: FieldProfile[];
  /**
   * A mapping for the unchecked fields.
   */
  proposedFields: {
    [k: string]: string;
  };
  /**
   * For a collection, not a file.
   */
  matching?: {
    entitySizes: {
      size: number;
      entities: number;
    }[];
    /**
     * Pairs by match weight, in bands that start at `from`.
     */
    weights: {
      from: number;
      matched: number;
      possible: number;
    }[];
  };
}

export interface FieldProfile {
  name: string;
  /**
   * Its domain or standard field. Absent if it is unchecked.
   */
  boundTo?: string;
  /**
   * A guess from the values alone.
   */
  type:
    | "name"
    | "title"
    | "firstName"
    | "middleName"
    | "lastName"
    | "suffix"
    | "organization"
    | "address"
    | "address2"
    | "address3"
    | "city"
    | "region"
    | "postalCode"
    | "country"
    | "email"
    | "phone"
    | "birthDate"
    | "taxId"
    | "empty"
    | "boolean"
    | "date"
    | "integer"
    | "decimal"
    | "text";
  filled: number;
  completeness: number;
  distinct: number;
  /**
   * Distinct values among the filled ones.
   */
  uniqueness: number;
  /**
   * If not, `distinct` is an estimate and top values' counts may be low.
   */
  exact: boolean;
  length: {
    min: number;
    max: number;
  };
  statuses: {
    correct?: number;
    corrected?: number;
    suggested?: number;
    new?: number;
    invalid?: number;
  };
  reasons: ValueCount[];
  topValues: ValueCount[];
  masks: ValueCount[];
  patterns: ValueCount[];
  suspectedDefaults: ValueCount[];
}

export interface ValueCount {
  value: string;
  count: number;
}

export interface CheckResult {
  verdict: "accept" | "confirm" | "reject";
  /**
   * Cleaned, in the caller's own fields.
   */
  record: {
    [k: string]: string | number | boolean | null;
  };
  fields: {
    [k: string]: FieldResult;
  };
  parsed: Parsed;
  groups?: {
    [k: string]: Parsed;
  };
  prompts: Prompt[];
  unchecked: string[];
  quality: number;
  knowledgeBase: {
    name: string;
    version: number;
  };
  /**
   * Best first, one for each entity.
   */
  duplicates: (Duplicate | MaskedDuplicate)[];
  /**
   * Present only while the database is away. `duplicates` is then empty, because none were looked up.
   */
  duplicatesUnavailable?: true;
}

export interface FieldResult {
  output: string;
  status: "correct" | "corrected" | "suggested" | "new" | "invalid";
  confidence: number;
  reasons: Reason[];
  /**
   * Never applied unasked.
   */
  suggestions: string[];
  source: string | number | boolean | null;
}

export interface Reason {
  /**
   * Stable. New codes may appear.
   */
  code: string;
  /**
   * Fit to show to a customer.
   */
  message: string;
}

/**
 * A member for each kind of data present.
 */
export interface Parsed {
  name?: {
    kind: "person" | "organization" | "household";
    title?: string;
    given?: string;
    middle?: string;
    family?: string;
    suffix?: string;
    nickname?: string;
    /**
     * The input as typed, in order, each piece labelled with its part.
     */
    tokens: {
      text: string;
      label: "title" | "given" | "middle" | "family" | "suffix" | "nickname" | "organization" | "other";
    }[];
    /**
     * Only on request.
     */
    phonetic?: {
      given?: PhoneticKeys;
      family?: PhoneticKeys;
    };
  };
  organization?: ParsedName;
  address?: ParsedAddress;
  email?: {
    address: string;
    domain: string;
    /**
     * The domain hands out throw-away mailboxes.
     */
    disposable?: boolean;
    /**
     * The mailbox is a department's, such as sales@.
     */
    role?: boolean;
  };
  phone?: {
    e164: string;
    extension?: string;
    /**
     * From the numbering plan: mobile, fixed_line, toll_free and so on.
     */
    type: string;
    /**
     * ISO 3166-1 alpha-2.
     */
    country?: string;
  };
  birthDate?: {
    /**
     * YYYY-MM-DD, or YYYY-MM or YYYY where no more was given.
     */
    iso: string;
  };
  taxId?: {
    /**
     * The scheme's usual abbreviation.
     */
    type: string;
    /**
     * ISO 3166-1 alpha-2.
     */
    country: string;
    /**
     * Letters and digits only.
     */
    compact: string;
  };
}

export interface PhoneticKeys {
  soundex: string;
  nysiis: string;
  doubleMetaphone: string[];
}

export interface ParsedName {
  kind: "person" | "organization" | "household";
  title?: string;
  given?: string;
  middle?: string;
  family?: string;
  suffix?: string;
  nickname?: string;
  /**
   * The input as typed, in order, each piece labelled with its part.
   */
  tokens: {
    text: string;
    label: "title" | "given" | "middle" | "family" | "suffix" | "nickname" | "organization" | "other";
  }[];
}

export interface ParsedAddress {
  houseNumber?: string;
  preDirectional?: string;
  streetName?: string;
  streetType?: string;
  postDirectional?: string;
  unitType?: string;
  unitNumber?: string;
  poBox?: string;
  city?: string;
  region?: string;
  postalCode?: string;
  /**
   * ISO 3166-1 alpha-2.
   */
  country?: string;
  /**
   * The rest: recipient, building, account number.
   */
  other?: string;
  verification: "confirmed" | "ambiguous" | "unconfirmed" | "uncovered";
  /**
   * From the reference data, once confirmed.
   */
  county?: string;
  latitude?: number;
  longitude?: number;
  /**
   * The input as typed, in order, each piece labelled with its part.
   */
  tokens: {
    text: string;
    label:
      | "poBoxType"
      | "houseNumber"
      | "preDirectional"
      | "streetName"
      | "streetType"
      | "postDirectional"
      | "unitType"
      | "unitNumber"
      | "poBox"
      | "city"
      | "region"
      | "postalCode"
      | "country"
      | "other";
  }[];
}

export interface Prompt {
  id: string;
  field: string;
  /**
   * New kinds may appear.
   */
  kind: "choose" | "confirm" | "provide";
  question: string;
  /**
   * Set on prompts from master data; they change no verdict.
   */
  optional?: boolean;
  options: {
    id: string;
    label: string;
    values: {
      [k: string]: string;
    };
  }[];
}

export interface Duplicate {
  decision: "match" | "possible";
  probability: number;
  /**
   * The prior plus the evidence's weights: log2 of the odds of a match.
   */
  weight: number;
  prior: number;
  evidence: Evidence[];
  entityId: string;
  recordId: string;
  record: {
    [k: string]: string | number | boolean | null;
  };
}

export interface Evidence {
  field: string;
  /**
   * How the values relate. New levels may appear.
   */
  level: string;
  /**
   * In bits: each one doubles the odds of a match.
   */
  weight: number;
}

/**
 * All that a till sees of a duplicate.
 */
export interface MaskedDuplicate {
  entityId: string;
  decision: "match" | "possible";
  label: string;
}

export interface Problem {
  /**
   * Stable.
   */
  type: string;
  title: string;
  status: number;
  detail: string;
  /**
   * `Retry-After`, for pages that cannot read the header.
   */
  retryAfter?: number;
  /**
   * The check of a record that was not accepted.
   */
  result?: {
    verdict: "accept" | "confirm" | "reject";
    /**
     * Cleaned, in the caller's own fields.
     */
    record: {
      [k: string]: string | number | boolean | null;
    };
    fields: {
      [k: string]: FieldResult;
    };
    parsed: Parsed;
    groups?: {
      [k: string]: Parsed;
    };
    prompts: Prompt[];
    unchecked: string[];
    quality: number;
    knowledgeBase: {
      name: string;
      version: number;
    };
    /**
     * Best first, one for each entity.
     */
    duplicates: (Duplicate | MaskedDuplicate)[];
    /**
     * Present only while the database is away. `duplicates` is then empty, because none were looked up.
     */
    duplicatesUnavailable?: true;
  };
}

export interface CheckRequest {
  record: FlatRecord;
  /**
   * The chosen option's id, by prompt id.
   */
  answers?: {
    [k: string]: string;
  };
  /**
   * The stored record being edited. Its own entity is then no duplicate.
   */
  id?: string | number;
  /**
   * The source system. The stored id is then `system:id`.
   */
  system?: string;
  /**
   * Adds Soundex, NYSIIS and double-metaphone keys to the name.
   */
  phonetic?: boolean;
}

/**
 * A flat record in your own field names, of up to 64 KB and 1,000 fields.
 */
export interface FlatRecord {
  [k: string]: string | number | boolean | null;
}

export interface Comparison {
  decision: "match" | "possible" | "different";
  probability: number;
  /**
   * The prior plus the evidence's weights: log2 of the odds of a match.
   */
  weight: number;
  prior: number;
  evidence: Evidence[];
}

export interface StoreResult {
  verdict: "accept" | "confirm" | "reject";
  /**
   * Cleaned, in the caller's own fields.
   */
  record: {
    [k: string]: string | number | boolean | null;
  };
  fields: {
    [k: string]: FieldResult;
  };
  parsed: Parsed;
  groups?: {
    [k: string]: Parsed;
  };
  prompts: Prompt[];
  unchecked: string[];
  quality: number;
  knowledgeBase: {
    name: string;
    version: number;
  };
  /**
   * Best first, one for each entity.
   */
  duplicates: (Duplicate | MaskedDuplicate)[];
  /**
   * Present only while the database is away. `duplicates` is then empty, because none were looked up.
   */
  duplicatesUnavailable?: true;
  stored: Stored;
}

export interface Stored {
  recordId: string;
  /**
   * Null only when the outcome is `suppressed`.
   */
  entityId: string | null;
  /**
   * New outcomes may appear.
   */
  outcome: "created" | "linked" | "review" | "updated" | "unchanged" | "stale" | "suppressed";
}

export interface StoreRequest {
  record: FlatRecord;
  /**
   * The chosen option's id, by prompt id.
   */
  answers?: {
    [k: string]: string;
  };
  /**
   * Your id for the record. One is made up if you give none.
   */
  id?: string | number;
  /**
   * The source system. The stored id is then `system:id`.
   */
  system?: string;
  /**
   * Adds Soundex, NYSIIS and double-metaphone keys to the name.
   */
  phonetic?: boolean;
  /**
   * Nobody is there to ask: store it whatever the verdict, flagged.
   */
  unattended?: boolean;
  /**
   * An older write does not replace a newer one.
   */
  observedAt?: string;
  /**
   * Your own finding, kept as a decision: an entity id, or `new`.
   */
  entity?: string;
}

/**
 * A record as received (`source`) and as cleaned (`record`).
 */
export interface StoredRecord {
  id: string;
  entityId: string;
  source: FlatRecord;
  record: FlatRecord;
}

export interface PatchRequest {
  record: FlatRecord;
  /**
   * The chosen option's id, by prompt id.
   */
  answers?: {
    [k: string]: string;
  };
  /**
   * Adds Soundex, NYSIIS and double-metaphone keys to the name.
   */
  phonetic?: boolean;
  /**
   * Nobody is there to ask: store it whatever the verdict, flagged.
   */
  unattended?: boolean;
  /**
   * An older write does not replace a newer one.
   */
  observedAt?: string;
  /**
   * Your own finding, kept as a decision: an entity id, or `new`.
   */
  entity?: string;
}

export interface ResultLine {
  /**
   * Counted from 1, without the header and empty rows.
   */
  row: number;
  id?: string;
  verdict: "accept" | "confirm" | "reject";
  /**
   * Cleaned, in the caller's own fields.
   */
  record: {
    [k: string]: string | number | boolean | null;
  };
  fields: {
    [k: string]: FieldResult;
  };
  parsed: Parsed;
  groups?: {
    [k: string]: Parsed;
  };
  prompts: Prompt[];
  unchecked: string[];
  quality: number;
  knowledgeBase: {
    name: string;
    version: number;
  };
  duplicates: Duplicate[];
  /**
   * Present only while the database is away. `duplicates` is then empty, because none were looked up.
   */
  duplicatesUnavailable?: true;
  stored?: Stored;
  /**
   * In a check: the stored record with this id, which an import would replace. It is no duplicate.
   */
  existing?: {
    recordId: string;
    entityId: string;
  };
  /**
   * In a check job: like rows of the same file.
   */
  duplicateRows?: {
    decision: "match" | "possible";
    probability: number;
    /**
     * The prior plus the evidence's weights: log2 of the odds of a match.
     */
    weight: number;
    row: number;
    id?: string;
  }[];
  /**
   * On request: its entity's golden record.
   */
  golden?: {
    [k: string]: string | number | boolean | null;
  };
  error?: RowError;
}

/**
 * Why a row was neither checked nor stored.
 */
export interface RowError {
  /**
   * Stable. New codes may appear.
   */
  code: string;
  message: string;
  line?: number;
  /**
   * The row as it stands in the file, up to 1,000 characters.
   */
  text?: string;
}

/**
 * A line with `detail=summary`.
 */
export interface SummaryLine {
  /**
   * Counted from 1, without the header and empty rows.
   */
  row: number;
  id?: string;
  verdict: "accept" | "confirm" | "reject";
  /**
   * Cleaned, in the caller's own fields.
   */
  record: {
    [k: string]: string | number | boolean | null;
  };
  stored?: Stored;
  /**
   * On request: its entity's golden record.
   */
  golden?: {
    [k: string]: string | number | boolean | null;
  };
  error?: RowError;
}

export interface Job {
  id: string;
  collection: string;
  /**
   * New kinds may appear.
   */
  kind: string;
  state: "queued" | "running" | "done" | "failed" | "cancelled";
  progress: number;
  /**
   * What it is doing now.
   */
  phase?: string;
  /**
   * An estimate, once the job has a pace.
   */
  secondsLeft?: number;
  /**
   * In its file.
   */
  rows?: number;
  /**
   * What was skipped or assumed in reading the file.
   */
  notes?: string[];
  summary?: Summary;
  /**
   * What came of an import's fitting of the model.
   */
  training?: string;
  /**
   * Why it failed.
   */
  error?: string;
  createdAt: string;
  startedAt?: string;
  finishedAt?: string;
  /**
   * When its file and result are deleted.
   */
  expiresAt?: string;
}

export interface Summary {
  verdicts: {
    [k: string]: number;
  };
  /**
   * Fields, or unreadable rows, by reason code.
   */
  reasons: {
    [k: string]: number;
  };
  /**
   * Rows that are `new`, `matched` or `possible`; in a check job also `inFile`.
   */
  matches: {
    [k: string]: number;
  };
  /**
   * What became of each stored row.
   */
  outcomes: {
    [k: string]: number;
  };
}

export interface Entity {
  id: string;
  /**
   * Oldest first.
   */
  recordIds: string[];
  /**
   * Shared by the people of one family name at one door. Null without both.
   */
  householdId: string | null;
  /**
   * Under the standard field names, then `GROUP.FIELD`, then your other columns' own names.
   */
  golden: {
    [k: string]: string | number | boolean | null;
  };
  /**
   * The id of the record behind each golden value.
   */
  lineage: {
    [k: string]: string;
  };
  /**
   * The fields that a steward has pinned.
   */
  pinned: string[];
  records: MemberRecord[];
  /**
   * What people have decided about its records.
   */
  decisions: StandingDecision[];
}

export interface MemberRecord {
  id: string;
  entityId: string;
  source: FlatRecord;
  record: FlatRecord;
  system: string | null;
  verdict: "accept" | "confirm" | "reject";
  observedAt: string | null;
  updatedAt: string;
}

export interface StandingDecision {
  recordIds: string[];
  decision: "same" | "different";
}

export interface Household {
  /**
   * Shared by the people of one family name at one door. Null without both.
   */
  householdId: string | null;
  members: GoldenRecord[];
}

export interface GoldenRecord {
  id: string;
  /**
   * Oldest first.
   */
  recordIds: string[];
  /**
   * Shared by the people of one family name at one door. Null without both.
   */
  householdId: string | null;
  /**
   * Under the standard field names, then `GROUP.FIELD`, then your other columns' own names.
   */
  golden: {
    [k: string]: string | number | boolean | null;
  };
  /**
   * The id of the record behind each golden value.
   */
  lineage: {
    [k: string]: string;
  };
  /**
   * The fields that a steward has pinned.
   */
  pinned: string[];
}

export interface Decision {
  id: string;
  kind: "same" | "different" | "withdrawn" | "merge" | "split";
  /**
   * The records that it is about, each with the entity that it is in now.
   */
  records: {
    id: string;
    entityId: string;
  }[];
  /**
   * How many standing decisions on pairs it reversed or withdrew.
   */
  replaced: number;
  note: string | null;
  /**
   * The id of the key that made it.
   */
  actor: string;
  at: string;
  undoneAt: string | null;
}

export interface DecisionRequest {
  recordIds: (string | number)[];
  /**
   * `withdrawn` leaves it to the model.
   */
  decision: "same" | "different" | "withdrawn";
  /**
   * Why. It is erased with the records.
   */
  note?: string;
}

export interface MergeRequest {
  /**
   * @minItems 2
   * @maxItems 100
   */
  entityIds: string[];
  /**
   * Withdraws the standing decisions that it goes against.
   */
  override?: boolean;
  /**
   * Why. It is erased with the records.
   */
  note?: string;
}

export interface SplitRequest {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  recordIds: (string | number)[];
  /**
   * Withdraws the standing decisions that it goes against.
   */
  override?: boolean;
  /**
   * Why. It is erased with the records.
   */
  note?: string;
}

export interface ReviewCounts {
  duplicates: number;
  records: number;
  /**
   * A count has reached 10000, where counting stops.
   */
  isCapped: boolean;
}

/**
 * Two records in different entities, the older first.
 */
export interface PossibleDuplicate {
  decision: "match" | "possible" | "different";
  probability: number;
  /**
   * The prior plus the evidence's weights: log2 of the odds of a match.
   */
  weight: number;
  prior: number;
  evidence: Evidence[];
  records: MemberRecord[];
}

/**
 * A record with an invalid field or an open prompt.
 */
export interface FlaggedRecord {
  id: string;
  entityId: string;
  source: FlatRecord;
  record: FlatRecord;
  system: string | null;
  verdict: "accept" | "confirm" | "reject";
  observedAt: string | null;
  updatedAt: string;
  fields: {
    [k: string]: FieldResult;
  };
  prompts: Prompt[];
}

export interface ReviewAnswers {
  /**
   * The chosen option's id, by prompt id.
   */
  answers?: {
    [k: string]: string;
  };
  record?: FlatRecord & {
    [k: string]: unknown;
  };
}

export interface ChangeFeed {
  changes: Change[];
  /**
   * Keep it, and send it with the next call.
   */
  cursor: string;
  hasMore: boolean;
}

export interface Change {
  /**
   * Its place in the feed.
   */
  cursor: string;
  /**
   * New kinds may appear.
   */
  kind: "created" | "updated" | "deleted" | "erased" | "merged" | "split" | "decided";
  /**
   * Null once the record is erased.
   */
  recordId: string | null;
  entityId: string;
  /**
   * Where a merged or split record was.
   */
  formerEntityId: string | null;
  at: string;
  /**
   * The id of the key that caused it.
   */
  actor: string;
  reason: string;
  modelVersion: number;
}

export interface SearchResult {
  hits: SearchHit[];
  /**
   * False when Meilisearch was away and older records went unread.
   */
  isComplete: boolean;
}

export interface SearchHit {
  id: string;
  /**
   * Oldest first.
   */
  recordIds: string[];
  /**
   * Shared by the people of one family name at one door. Null without both.
   */
  householdId: string | null;
  /**
   * Under the standard field names, then `GROUP.FIELD`, then your other columns' own names.
   */
  golden: {
    [k: string]: string | number | boolean | null;
  };
  /**
   * The id of the record behind each golden value.
   */
  lineage: {
    [k: string]: string;
  };
  /**
   * The fields that a steward has pinned.
   */
  pinned: string[];
  /**
   * The entity's record that fits best.
   */
  recordId: string;
  /**
   * 1 when every word is there whole, less for parts and typos; 2 for an id.
   */
  score: number;
}

export interface ModelVersion {
  /**
   * 0 is the built-in weights.
   */
  version: number;
  inUse: boolean;
  /**
   * False when it knows no more than which values are common.
   */
  fitted: boolean;
  note: string;
  /**
   * How many records there were to learn from.
   */
  recordCount: number;
  createdAt: string | null;
}

/**
 * Each level's share of duplicates (m) and of unrelated pairs (u).
 */
export interface ModelWeights {
  version: number;
  prior: number;
  fields: {
    field: string;
    levels: {
      level: string;
      m: number;
      u: number;
      weight: number;
    }[];
  }[];
}

export interface PolicyPreview {
  /**
   * How many records were each paired with their best candidate.
   */
  sampled: number;
  /**
   * As weights, in bits.
   */
  cutOffs: {
    match: number;
    possible: number;
  };
  decisions: {
    match: number;
    possible: number;
    different: number;
  };
  /**
   * The same pairs under the policy in use.
   */
  decisionsNow: {
    match: number;
    possible: number;
    different: number;
  };
  /**
   * The pairs by weight. The outermost bins also hold all beyond them.
   */
  bins: {
    from: number;
    to: number;
    count: number;
    examples: TriedPair[];
  }[];
  /**
   * The pairs whose decision would change.
   */
  changed: {
    count: number;
    examples: TriedPair[];
  };
}

export interface TriedPair {
  decision: "match" | "possible" | "different";
  probability: number;
  /**
   * The prior plus the evidence's weights: log2 of the odds of a match.
   */
  weight: number;
  prior: number;
  evidence: Evidence[];
  /**
   * The decision under the policy in use.
   */
  was: "match" | "possible" | "different";
  records: MemberRecord[];
}

export interface PolicyPreviewRequest {
  /**
   * The one in use unless given.
   */
  policy?: {
    /**
     * The least probability of a match; 0.9 unless given.
     */
    match?: number;
    /**
     * The least probability worth a review; 0.2 unless given.
     */
    possible?: number;
    /**
     * Fields and columns that are no evidence.
     *
     * @maxItems 200
     *
     * Items: A standard field, or the name of another column.
     */
    ignore?: string[];
    /**
     * `false` switches every unknown column off.
     */
    unknownColumns?: boolean;
    /**
     * A pair that passes any rule is a match.
     *
     * @maxItems 50
     */
    rules?: MatchRule[];
    /**
     * Pairs that pass no rule are at most possible duplicates.
     */
    rulesOnly?: boolean;
  };
  /**
   * How many records to try it on.
   */
  sample?: number;
}

export interface MatchRule {
  name: string;
  /**
   * @maxItems 20
   */
  prerequisites?: {
    /**
     * A standard field, or the name of another column.
     */
    field: string;
    /**
     * `exact` unless given.
     */
    agreement?: "exact" | "similar";
  }[];
  /**
   * @maxItems 20
   */
  fields?: {
    /**
     * A standard field, or the name of another column.
     */
    field: string;
    /**
     * `exact` unless given.
     */
    agreement?: "exact" | "similar";
    weight: number;
  }[];
  /**
   * A percentage; 100 unless given.
   */
  minimumScore?: number;
}

export interface EntitySizes {
  sizes: {
    records: number;
    entities: number;
    exampleId: string;
  }[];
}

export interface CrossReference {
  id: string;
  entityId: string;
  system: string | null;
  sourceId: string;
}

export interface Collection {
  name: string;
  kind?: "person" | "organization" | "generic";
  /**
   * Assumed where a record names none.
   */
  country?: string;
  knowledgeBase?: string;
  /**
   * Your field names, mapped to standard fields (`shipping.postalCode`) or to domains.
   */
  fields?: {
    [k: string]: string;
  };
  counts: {
    records: number;
    entities: number;
  };
  /**
   * 0 is the built-in weights.
   */
  modelVersion: number;
  /**
   * Matching still follows the settings before the last change.
   */
  reindexing: boolean;
}

export interface CollectionSettings {
  kind?: "person" | "organization" | "generic";
  /**
   * Assumed where a record names none.
   */
  country?: string;
  knowledgeBase?: string;
  /**
   * Your field names, mapped to standard fields (`shipping.postalCode`) or to domains.
   */
  fields?: {
    [k: string]: string;
  };
}

export interface KnowledgeBaseSummary {
  name: string;
  /**
   * The version in use; 0 until one is published.
   */
  version: number;
  /**
   * The draft differs from the version in use.
   */
  hasChanges: boolean;
  /**
   * The draft's, for `If-Match`.
   */
  etag: string;
  updatedAt: string;
}

export interface KnowledgeDocument {
  description?: string;
  extends?: string;
  domains?: {
    [k: string]: Domain;
  };
  composites?: {
    [k: string]: Composite;
  };
  /**
   * Cross-domain rules, run in order.
   *
   * @maxItems 1000
   */
  rules?: CrossRule[];
  matching?: MatchPolicy;
  survivorship?: SurvivorshipRules;
}

export interface Domain {
  description?: string;
  type?: "string" | "date" | "integer" | "decimal";
  /**
   * A built-in rule set that runs first.
   */
  base?:
    | "name"
    | "title"
    | "firstName"
    | "middleName"
    | "lastName"
    | "suffix"
    | "organization"
    | "address"
    | "address2"
    | "address3"
    | "city"
    | "region"
    | "postalCode"
    | "country"
    | "email"
    | "phone"
    | "birthDate"
    | "taxId";
  casing?: "upper" | "lower" | "title";
  /**
   * How to read 03/04/2020.
   */
  dateOrder?: "mdy" | "dmy";
  dateFormat?: "yyyy-mm-dd" | "mm/dd/yyyy" | "dd/mm/yyyy" | "dd.mm.yyyy" | "yyyymmdd";
  /**
   * Pads to this many places. Never rounds.
   */
  decimals?: number;
  decimalMark?: "." | ",";
  ignorePunctuation?: boolean;
  /**
   * Unknown values are invalid.
   */
  closed?: boolean;
  /**
   * Values that mean nothing was given.
   *
   * @maxItems 1000
   */
  nulls?: string[];
  /**
   * Whole words replaced inside a value.
   */
  terms?: {
    [k: string]: string;
  };
  /**
   * @maxItems 250000
   */
  values?: DomainValue[];
  spelling?: {
    enabled?: boolean;
    suggestFrom?: number;
    correctFrom?: number;
  };
  /**
   * @maxItems 1000
   */
  rules?: DomainRule[];
}

export interface DomainValue {
  value: string;
  type?: "correct" | "error" | "invalid";
  /**
   * What an error or an invalid value becomes.
   */
  correctTo?: string;
  /**
   * @maxItems 250000
   */
  synonyms?: string[];
}

export interface DomainRule {
  /**
   * Not empty.
   */
  required?: true;
  length?: number;
  minLength?: number;
  maxLength?: number;
  equals?: string;
  contains?: string;
  /**
   * @maxItems 250000
   */
  in?: string[];
  begins?: string;
  ends?: string;
  numeric?: true;
  date?: true;
  min?: number | string;
  max?: number | string;
  above?: number | string;
  below?: number | string;
  /**
   * `a` is a letter, `n` a digit, `*` either; `\` escapes.
   */
  mask?: string;
  /**
   * An RE2 regular expression for the whole value.
   */
  matches?: string;
  not?: {
    /**
     * Not empty.
     */
    required?: true;
    length?: number;
    minLength?: number;
    maxLength?: number;
    equals?: string;
    contains?: string;
    /**
     * @maxItems 250000
     */
    in?: string[];
    begins?: string;
    ends?: string;
    numeric?: true;
    date?: true;
    min?: number | string;
    max?: number | string;
    above?: number | string;
    below?: number | string;
    /**
     * `a` is a letter, `n` a digit, `*` either; `\` escapes.
     */
    mask?: string;
    /**
     * An RE2 regular expression for the whole value.
     */
    matches?: string;
  };
  /**
   * @minItems 1
   * @maxItems 100
   */
  all?: ConditionGroup[];
  /**
   * @minItems 1
   * @maxItems 100
   */
  any?: ConditionGroup[];
  name: string;
  message?: string;
  /**
   * An error, the default, rejects the record.
   */
  severity?: "error" | "warning";
  enabled?: boolean;
}

export interface ConditionGroup {
  /**
   * Not empty.
   */
  required?: true;
  length?: number;
  minLength?: number;
  maxLength?: number;
  equals?: string;
  contains?: string;
  /**
   * @maxItems 250000
   */
  in?: string[];
  begins?: string;
  ends?: string;
  numeric?: true;
  date?: true;
  min?: number | string;
  max?: number | string;
  above?: number | string;
  below?: number | string;
  /**
   * `a` is a letter, `n` a digit, `*` either; `\` escapes.
   */
  mask?: string;
  /**
   * An RE2 regular expression for the whole value.
   */
  matches?: string;
  not?: {
    /**
     * Not empty.
     */
    required?: true;
    length?: number;
    minLength?: number;
    maxLength?: number;
    equals?: string;
    contains?: string;
    /**
     * @maxItems 250000
     */
    in?: string[];
    begins?: string;
    ends?: string;
    numeric?: true;
    date?: true;
    min?: number | string;
    max?: number | string;
    above?: number | string;
    below?: number | string;
    /**
     * `a` is a letter, `n` a digit, `*` either; `\` escapes.
     */
    mask?: string;
    /**
     * An RE2 regular expression for the whole value.
     */
    matches?: string;
  };
  /**
   * @minItems 1
   * @maxItems 100
   */
  all?: ConditionClause[];
  /**
   * @minItems 1
   * @maxItems 100
   */
  any?: ConditionClause[];
}

export interface ConditionClause {
  /**
   * Not empty.
   */
  required?: true;
  length?: number;
  minLength?: number;
  maxLength?: number;
  equals?: string;
  contains?: string;
  /**
   * @maxItems 250000
   */
  in?: string[];
  begins?: string;
  ends?: string;
  numeric?: true;
  date?: true;
  min?: number | string;
  max?: number | string;
  above?: number | string;
  below?: number | string;
  /**
   * `a` is a letter, `n` a digit, `*` either; `\` escapes.
   */
  mask?: string;
  /**
   * An RE2 regular expression for the whole value.
   */
  matches?: string;
  not?: {
    /**
     * Not empty.
     */
    required?: true;
    length?: number;
    minLength?: number;
    maxLength?: number;
    equals?: string;
    contains?: string;
    /**
     * @maxItems 250000
     */
    in?: string[];
    begins?: string;
    ends?: string;
    numeric?: true;
    date?: true;
    min?: number | string;
    max?: number | string;
    above?: number | string;
    below?: number | string;
    /**
     * `a` is a letter, `n` a digit, `*` either; `\` escapes.
     */
    mask?: string;
    /**
     * An RE2 regular expression for the whole value.
     */
    matches?: string;
  };
}

export interface Composite {
  description?: string;
  /**
   * @minItems 2
   * @maxItems 50
   */
  domains: string[];
  /**
   * `order` by default.
   */
  method?: "order" | "delimiter" | "values" | "join";
  delimiter?: string;
}

export interface CrossRule {
  name: string;
  message?: string;
  /**
   * An error, the default, rejects the record.
   */
  severity?: "error" | "warning";
  enabled?: boolean;
  if: {
    [k: string]: Condition;
  };
  require?: {
    [k: string]: Condition;
  };
  set?: {
    [k: string]: string;
  };
}

export interface Condition {
  /**
   * Not empty.
   */
  required?: true;
  length?: number;
  minLength?: number;
  maxLength?: number;
  equals?: string;
  contains?: string;
  /**
   * @maxItems 250000
   */
  in?: string[];
  begins?: string;
  ends?: string;
  numeric?: true;
  date?: true;
  min?: number | string;
  max?: number | string;
  above?: number | string;
  below?: number | string;
  /**
   * `a` is a letter, `n` a digit, `*` either; `\` escapes.
   */
  mask?: string;
  /**
   * An RE2 regular expression for the whole value.
   */
  matches?: string;
  not?: {
    /**
     * Not empty.
     */
    required?: true;
    length?: number;
    minLength?: number;
    maxLength?: number;
    equals?: string;
    contains?: string;
    /**
     * @maxItems 250000
     */
    in?: string[];
    begins?: string;
    ends?: string;
    numeric?: true;
    date?: true;
    min?: number | string;
    max?: number | string;
    above?: number | string;
    below?: number | string;
    /**
     * `a` is a letter, `n` a digit, `*` either; `\` escapes.
     */
    mask?: string;
    /**
     * An RE2 regular expression for the whole value.
     */
    matches?: string;
  };
  /**
   * @minItems 1
   * @maxItems 100
   */
  all?: ConditionGroup[];
  /**
   * @minItems 1
   * @maxItems 100
   */
  any?: ConditionGroup[];
}

export interface MatchPolicy {
  /**
   * The least probability of a match; 0.9 unless given.
   */
  match?: number;
  /**
   * The least probability worth a review; 0.2 unless given.
   */
  possible?: number;
  /**
   * Fields and columns that are no evidence.
   *
   * @maxItems 200
   *
   * Items: A standard field, or the name of another column.
   */
  ignore?: string[];
  /**
   * `false` switches every unknown column off.
   */
  unknownColumns?: boolean;
  /**
   * A pair that passes any rule is a match.
   *
   * @maxItems 50
   */
  rules?: MatchRule[];
  /**
   * Pairs that pass no rule are at most possible duplicates.
   */
  rulesOnly?: boolean;
}

export interface SurvivorshipRules {
  default?: {
    strategy: "best" | "mostFrequent" | "mostRecent" | "longest" | "mostComplete" | "sourcePriority";
    /**
     * Source systems, most trusted first.
     */
    sources?: string[];
  };
  /**
   * By standard field or column. An address's parts survive together, under `address`.
   */
  fields?: {
    [k: string]: {
      strategy: "best" | "mostFrequent" | "mostRecent" | "longest" | "mostComplete" | "sourcePriority";
      /**
       * Source systems, most trusted first.
       */
      sources?: string[];
    };
  };
  /**
   * Takes every value from the one record it picks.
   */
  wholeRecord?: {
    strategy: "best" | "mostFrequent" | "mostRecent" | "longest" | "mostComplete" | "sourcePriority";
    /**
     * Source systems, most trusted first.
     */
    sources?: string[];
  };
}

export interface KnowledgeVersion {
  version: number;
  note: string;
  /**
   * The id of the key that published it.
   */
  actor: string;
  publishedAt: string;
}

export interface KnowledgeDiff {
  total: number;
  /**
   * The first 1000.
   */
  changes: {
    /**
     * A value is named by its text, and a rule by its name.
     */
    path: string[];
    change: "added" | "removed" | "changed";
    before?: unknown;
    after?: unknown;
  }[];
}

export type ValueDecision =
  | {
      decision: "approve";
      value: string;
      /**
       * Approves it as another name for this value.
       */
      synonymOf?: string;
      synonyms?: string[];
    }
  | {
      decision: "reject";
      value: string;
      /**
       * Without this, the value is invalid.
       */
      correctTo?: string;
    };

export interface OutsideService {
  url: string;
  /**
   * Sent as the Authorization header, and never shown again.
   */
  authorization?: string;
  timeoutMs?: number;
  cacheSeconds?: number;
}

export interface PreviewReport {
  records: number;
  /**
   * A file's rows that were left out.
   */
  unreadable?: number;
  /**
   * Records in which a value or the verdict would differ.
   */
  changed: number;
  newlyRejected: number;
  noLongerRejected: number;
  fields: {
    name: string;
    valueChanges: number;
    /**
     * Where the value stays the same.
     */
    statusChanges: number;
    examples: {
      source: string;
      before: {
        output: string;
        status: "correct" | "corrected" | "suggested" | "new" | "invalid" | "unchecked";
      };
      after: {
        output: string;
        status: "correct" | "corrected" | "suggested" | "new" | "invalid" | "unchecked";
      };
      count: number;
    }[];
  }[];
}

export interface DiscoveryReport {
  records: number;
  /**
   * In a queue that left older writes unread: send it as `before`.
   */
  next?: number;
  domains: {
    domain: string;
    /**
     * Whether the knowledge base has this domain yet.
     */
    exists: boolean;
    /**
     * If not, rare values are left out and counts may be low.
     */
    exact: boolean;
    proposals: Proposal[];
  }[];
}

export interface Proposal {
  value: string;
  count: number;
  status: "new" | "suggested";
  /**
   * Known values that it may be a variant of.
   */
  suggestions: string[];
  /**
   * Likely misspellings of it. Its count includes theirs.
   */
  variants: ValueCount[];
}

export interface Grant {
  role: "public" | "till" | "agent" | "steward" | "admin";
  /**
   * What the key is for.
   */
  name?: string;
  /**
   * The only collections that it may use.
   */
  collections?: string[];
  /**
   * The only web origins that may use it.
   */
  origins?: string[];
  /**
   * The source system of every record that it stores.
   */
  system?: string;
  /**
   * For each replica. Unless set: 120000 for a public key, and no limit for others.
   */
  requestsPerMinute?: number;
  /**
   * Likewise, from one client address. Unless set: 6000 for a public key.
   */
  requestsPerMinutePerAddress?: number;
}

export interface Stats {
  /**
   * Single checks and stores: their verdicts and time in the service.
   */
  total: {
    accept: number;
    confirm: number;
    reject: number;
    /**
     * In milliseconds, rounded up by at most 19%.
     */
    p50: number | null;
    /**
     * In milliseconds, rounded up by at most 19%.
     */
    p99: number | null;
  };
  steps: {
    start: string;
    accept: number;
    confirm: number;
    reject: number;
    /**
     * In milliseconds, rounded up by at most 19%.
     */
    p50: number | null;
    /**
     * In milliseconds, rounded up by at most 19%.
     */
    p99: number | null;
  }[];
  keys: {
    id: string;
    name?: string;
    accept: number;
    confirm: number;
    reject: number;
  }[];
  /**
   * The commonest, in order.
   */
  reasons: {
    code: string;
    count: number;
  }[];
  duplicates: {
    /**
     * Single checks and stores that found a match.
     */
    match: number;
    possible: number;
    /**
     * Records, imported ones too, that joined an entity and founded none.
     */
    prevented: number;
  };
  index: {
    kind: "embedded" | "meilisearch";
    /**
     * Changes not yet indexed. Null while Meilisearch does not answer.
     */
    lag: number | null;
  };
}

export interface Refusal {
  content: {
    "application/problem+json": Problem;
  };
}

export interface Paths {
  "/v1/collections/{name}/check": {
    /**
     * Check one record
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": CheckRequest;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": CheckResult;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/compare": {
    /**
     * Compare two records
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            a: FlatRecord;
            b: FlatRecord;
          };
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Comparison;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/records": {
    /**
     * Check and store one record
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        header?: {
          /**
           * A retry with the same key and body gets the first success's reply, for 30 days.
           */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": StoreRequest;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": StoreResult;
          };
        };
        201: {
          content: {
            "application/json": StoreResult;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        422: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/records/{id}": {
    /**
     * Read a record
     */
    get: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": StoredRecord;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Change some of a record's fields
     */
    patch: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
        header?: {
          /**
           * The ETag from reading the record.
           */
          "if-match"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": PatchRequest;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": StoreResult;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        412: Refusal;
        413: Refusal;
        415: Refusal;
        422: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Delete a record
     */
    delete: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
        header?: {
          /**
           * The ETag from reading the record.
           */
          "if-match"?: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        412: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/batch": {
    /**
     * Check or import a file, and wait for the results
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * `import` also stores each readable row.
           */
          mode?: "check" | "import";
          /**
           * The source system. Stored ids are then `system:id`.
           */
          system?: string;
          /**
           * The column of your ids, if it is not `id`.
           */
          idColumn?: string;
          /**
           * Told from the file's dates unless given.
           */
          dateOrder?: "dmy" | "mdy";
          /**
           * Unless `Content-Type` names it.
           */
          charset?: string;
          /**
           * One character, or `tab`. Told from the file unless given.
           */
          delimiter?: string;
          /**
           * The workbook's sheet, by name.
           */
          sheet?: string;
          /**
           * The line of the column names.
           */
          headerRow?: number;
          /**
           * `summary` has the cleaned values alone.
           */
          detail?: "full" | "summary";
          /**
           * Only these rows.
           */
          filter?: "matched" | "unmatched" | "needs-review" | "invalid";
          /**
           * Adds its entity's golden values to each row that has one.
           */
          golden?: "true" | "false";
        };
        header?: {
          /**
           * A retry with the same key and body gets the first success's reply, for 30 days.
           */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/x-ndjson": Blob;
          "application/json": Blob;
          "text/csv": Blob;
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
        };
      };
      responses: {
        200: {
          content: {
            "application/x-ndjson": ResultLine | SummaryLine;
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        406: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/jobs": {
    /**
     * Start a job on a file
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          mode?: "check" | "import" | "profile" | "discover";
          /**
           * An import's rows are all different entities.
           */
          distinct?: "true" | "false";
          /**
           * The source system. Stored ids are then `system:id`.
           */
          system?: string;
          /**
           * The column of your ids, if it is not `id`.
           */
          idColumn?: string;
          /**
           * Told from the file's dates unless given.
           */
          dateOrder?: "dmy" | "mdy";
          /**
           * Unless `Content-Type` names it.
           */
          charset?: string;
          /**
           * One character, or `tab`. Told from the file unless given.
           */
          delimiter?: string;
          /**
           * The workbook's sheet, by name.
           */
          sheet?: string;
          /**
           * The line of the column names.
           */
          headerRow?: number;
        };
        header?: {
          /**
           * A retry with the same key and body gets the first success's reply, for 30 days.
           */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/x-ndjson": Blob;
          "application/json": Blob;
          "text/csv": Blob;
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/jobs": {
    /**
     * List jobs
     */
    get: {
      parameters: {
        query?: {
          collection?: string;
          state?: "queued" | "running" | "done" | "failed" | "cancelled";
          kind?: string;
          /**
           * The last job of the page before.
           */
          before?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              jobs: Job[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/jobs/{id}": {
    /**
     * Read a job's state and summary
     */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Delete a job with its file and result
     */
    delete: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/jobs/{id}/result": {
    /**
     * Fetch a job's result
     */
    get: {
      parameters: {
        path: {
          id: string;
        };
        query?: {
          /**
           * The first row wanted.
           */
          from?: number;
          /**
           * `summary` has the cleaned values alone.
           */
          detail?: "full" | "summary";
          /**
           * Only these rows.
           */
          filter?: "matched" | "unmatched" | "needs-review" | "invalid";
          /**
           * Adds its entity's golden values to each row that has one.
           */
          golden?: "true" | "false";
        };
      };
      responses: {
        200: {
          content: {
            "application/x-ndjson": ResultLine | SummaryLine;
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
            "application/json": {
              [k: string]: unknown;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        406: Refusal;
        409: Refusal;
        413: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/jobs/{id}/cancel": {
    /**
     * Cancel a job
     */
    post: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/jobs/{id}/revert": {
    /**
     * Undo an import
     */
    post: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}": {
    /**
     * Read an entity: its golden record, lineage and records
     */
    get: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Entity;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}/household": {
    /**
     * List the members of an entity's household
     */
    get: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Household;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}/pins/{field}": {
    /**
     * Pin a golden field to the value that one record now has
     */
    put: {
      parameters: {
        path: {
          name: string;
          id: string;
          /**
           * A golden field. An address's parts are pinned together.
           */
          field: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            recordId: string;
          };
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Entity;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Leave a golden field to the survivorship rules again
     */
    delete: {
      parameters: {
        path: {
          name: string;
          id: string;
          /**
           * A golden field. An address's parts are pinned together.
           */
          field: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Entity;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}/erase": {
    /**
     * Erase a person everywhere
     */
    post: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/records/{id}/erase": {
    /**
     * Erase one record everywhere
     */
    post: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/decisions": {
    /**
     * Decide whether two records are the same
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": DecisionRequest;
        };
      };
      responses: {
        201: {
          content: {
            "application/json": Decision;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * List decisions, newest first
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last page's `next`.
           */
          cursor?: string;
          limit?: number;
          /**
           * Only those about its records.
           */
          entityId?: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              decisions: Decision[];
              /**
               * The next page's `cursor`; null on the last page.
               */
              next: string | null;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/merge": {
    /**
     * Merge entities
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": MergeRequest;
        };
      };
      responses: {
        201: {
          content: {
            "application/json": Decision;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}/split": {
    /**
     * Take records out of an entity
     */
    post: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": SplitRequest;
        };
      };
      responses: {
        201: {
          content: {
            "application/json": Decision;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/decisions/{id}/undo": {
    /**
     * Undo a decision, merge or split
     */
    post: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Decision;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/reviews": {
    /**
     * Count what waits for review
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": ReviewCounts;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/reviews/duplicates": {
    /**
     * List possible duplicates, oldest first
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last page's `next`.
           */
          cursor?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              duplicates: PossibleDuplicate[];
              /**
               * The next page's `cursor`; null on the last page.
               */
              next: string | null;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/reviews/records": {
    /**
     * List the records that nobody was there to put right, oldest first
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last page's `next`.
           */
          cursor?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              records: FlaggedRecord[];
              /**
               * The next page's `cursor`; null on the last page.
               */
              next: string | null;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/reviews/records/{id}": {
    /**
     * Answer a flagged record's prompts, or correct its fields
     */
    post: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": ReviewAnswers;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": StoreResult;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/changes": {
    /**
     * Follow the changes to a collection
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last reply's `cursor`. Without one the feed starts at the beginning; `now` skips to its end.
           */
          cursor?: string | "now";
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": ChangeFeed;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/entities/{id}/history": {
    /**
     * List an entity's changes, newest first
     */
    get: {
      parameters: {
        path: {
          name: string;
          id: string;
        };
        query?: {
          /**
           * The last page's `next`.
           */
          cursor?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              changes: Change[];
              /**
               * The next page's `cursor`; null on the last page.
               */
              next: string | null;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/search": {
    /**
     * Search the master by free text
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query: {
          /**
           * Words from any field but the tax id, or a record's or entity's id.
           */
          q: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": SearchResult;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/train": {
    /**
     * Fit the model, and resolve the existing entities again
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * `false` keeps the model in use and only resolves again: after a roll-back or a change of policy.
           */
          fit?: "true" | "false";
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/models": {
    /**
     * List the model's versions, newest first
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last page's `next`.
           */
          cursor?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              models: ModelVersion[];
              /**
               * The next page's `cursor`; null on the last page.
               */
              next: string | null;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/models/{version}": {
    /**
     * Read a version's weights
     */
    get: {
      parameters: {
        path: {
          name: string;
          version?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": ModelWeights;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/models/{version}/use": {
    /**
     * Roll the model back, or forward, to a version
     */
    post: {
      parameters: {
        path: {
          name: string;
          version?: number;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/matching/preview": {
    /**
     * Show how a sample's pairs weigh, under the match policy or another
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": PolicyPreviewRequest;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": PolicyPreview;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/matching/entity-sizes": {
    /**
     * Count entities by their number of records
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": EntitySizes;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/export": {
    /**
     * Export every record
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * What a table holds: the cleaned values, or those received. NDJSON has both.
           */
          values?: "record" | "source";
        };
      };
      responses: {
        200: {
          content: {
            "application/x-ndjson": StoredRecord;
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        406: Refusal;
        409: Refusal;
        413: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/export/golden": {
    /**
     * Export every entity's golden record
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/x-ndjson": GoldenRecord;
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        406: Refusal;
        409: Refusal;
        413: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/export/cross-reference": {
    /**
     * Export every record's id with its entity's
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/x-ndjson": CrossReference;
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        406: Refusal;
        409: Refusal;
        413: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections": {
    /**
     * List the collections that this key may use
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              collections: Collection[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}": {
    /**
     * Read a collection's settings and counts
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Collection;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Create a collection or replace its settings
     */
    put: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": CollectionSettings;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Collection;
          };
        };
        201: {
          content: {
            "application/json": Collection;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Delete a collection and all that it holds
     */
    delete: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/addresses/suggest": {
    /**
     * Suggest reference addresses as one is typed
     */
    get: {
      parameters: {
        query: {
          /**
           * The start of an address.
           */
          q: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              suggestions: {
                label: string;
                values: {
                  address?: string;
                  city?: string;
                  region?: string;
                  postalCode?: string;
                };
              }[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/reference/addresses/{name}": {
    /**
     * Load address points or street ranges, replacing that name's
     */
    put: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * Where the addresses are.
           */
          country?: string;
          /**
           * For the rows that have none.
           */
          city?: string;
          /**
           * For the rows that have none.
           */
          region?: string;
          /**
           * For the rows that have none.
           */
          postalCode?: string;
          /**
           * For the rows that have none.
           */
          county?: string;
          /**
           * UTF-8 unless given.
           */
          charset?: string;
          /**
           * Told from the file unless given.
           */
          delimiter?: string;
          /**
           * Of a workbook.
           */
          sheet?: string;
          /**
           * The line of the column names.
           */
          headerRow?: number;
        };
      };
      requestBody: {
        content: {
          "text/csv": Blob;
          "application/x-ndjson": Blob;
          "application/gzip": Blob;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              /**
               * Distinct points and ranges.
               */
              count: number;
              points: number;
              ranges: number;
              country: string;
              /**
               * The rows that were left out, by cause.
               */
              skipped: {
                /**
                 * Stable. New codes may appear.
                 */
                code: string;
                count: number;
                /**
                 * About the first such row.
                 */
                message: string;
              }[];
              notes: string[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Delete a reference set
     */
    delete: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/reference/addresses": {
    /**
     * List the reference sets
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              sets: {
                name: string;
                /**
                 * Distinct points and ranges.
                 */
                count: number;
                points: number;
                ranges: number;
                country: string;
                /**
                 * The rows that were left out, by cause.
                 */
                skipped: {
                  /**
                   * Stable. New codes may appear.
                   */
                  code: string;
                  count: number;
                  /**
                   * About the first such row.
                   */
                  message: string;
                }[];
                notes: string[];
                /**
                 * Its size in each replica's memory, and in the database.
                 */
                bytes: number;
                loadedAt: string;
                /**
                 * False for a set that another release compiled. Load its file again.
                 */
                inUse: boolean;
              }[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases": {
    /**
     * List the knowledge bases
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              knowledgeBases: KnowledgeBaseSummary[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}": {
    /**
     * Read a knowledge base's draft
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              name: string;
              /**
               * The version in use; 0 until one is published.
               */
              version: number;
              /**
               * The draft differs from the version in use.
               */
              hasChanges: boolean;
              /**
               * The draft's, for `If-Match`.
               */
              etag: string;
              updatedAt: string;
              draft: KnowledgeDocument;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Save a draft
     */
    put: {
      parameters: {
        path: {
          name: string;
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": KnowledgeDocument;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        201: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Delete a knowledge base that nothing uses, with its versions
     */
    delete: {
      parameters: {
        path: {
          name: string;
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/publish": {
    /**
     * Make the draft the next version
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          note?: string;
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/rollback": {
    /**
     * Publish an earlier version's document as the next version
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            version: number;
          };
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/versions": {
    /**
     * List a knowledge base's versions
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              versions: KnowledgeVersion[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/versions/{version}": {
    /**
     * Read a version's document
     */
    get: {
      parameters: {
        path: {
          name: string;
          version: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeDocument;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/diff": {
    /**
     * Compare two versions, by default the one in use and the draft
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          from?: "draft" | number;
          to?: "draft" | number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeDiff;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/domains/{domain}/values": {
    /**
     * Export a domain's values and synonyms
     */
    get: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
        query?: {
          version?: "draft" | number;
        };
      };
      responses: {
        200: {
          content: {
            "text/csv": Blob;
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Add a file's values and synonyms to a domain of the draft
     */
    post: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
        query?: {
          /**
           * Drops the domain's own correct values first.
           */
          replace?: string;
          /**
           * Whether the first row holds column names.
           */
          header?: string;
          delimiter?: "," | ";" | "|" | "\t";
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      requestBody?: {
        content: {
          "text/csv": Blob;
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/domains/{domain}/decisions": {
    /**
     * Approve or reject values into the draft
     */
    post: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
        header?: {
          /**
           * The ETag of the draft that was read.
           */
          "if-match"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /**
             * @minItems 1
             */
            decisions: ValueDecision[];
          };
        };
      };
      responses: {
        200: {
          content: {
            "application/json": KnowledgeBaseSummary;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        409: Refusal;
        412: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/domains/{domain}/service": {
    /**
     * Attach an outside reference service to a domain, for jobs
     */
    put: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
      };
      requestBody: {
        content: {
          "application/json": OutsideService;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Read a domain's outside service
     */
    get: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              url: string;
              timeoutMs?: number;
              cacheSeconds?: number;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Detach a domain's outside service
     */
    delete: {
      parameters: {
        path: {
          name: string;
          domain: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/knowledge-bases/{name}/try": {
    /**
     * Clean a value or a record under the draft
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            kind?: "person" | "organization" | "generic";
            /**
             * Assumed where a record names none.
             */
            country?: string;
            /**
             * Your field names, mapped to standard fields (`shipping.postalCode`) or to domains.
             */
            fields?: {
              [k: string]: string;
            };
            record: FlatRecord;
            /**
             * Tried in place of the draft, and not saved.
             */
            document?: {
              description?: string;
              extends?: string;
              domains?: {
                [k: string]: Domain;
              };
              composites?: {
                [k: string]: Composite;
              };
              /**
               * Cross-domain rules, run in order.
               *
               * @maxItems 1000
               */
              rules?: CrossRule[];
              matching?: MatchPolicy;
              survivorship?: SurvivorshipRules;
            };
          };
        };
      };
      responses: {
        200: {
          content: {
            "application/json": {
              verdict: "accept" | "confirm" | "reject";
              /**
               * Cleaned, in the caller's own fields.
               */
              record: {
                [k: string]: string | number | boolean | null;
              };
              fields: {
                [k: string]: FieldResult;
              };
              parsed: Parsed;
              groups?: {
                [k: string]: Parsed;
              };
              prompts: Prompt[];
              unchecked: string[];
              quality: number;
              knowledgeBase: {
                name: string;
                version: number;
              };
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/knowledge/preview": {
    /**
     * Run a draft over the stored records
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * Whose draft; the collection's own unless given.
           */
          knowledgeBase?: string;
          limit?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": PreviewReport;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * Run a draft over a file
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * Whose draft; the collection's own unless given.
           */
          knowledgeBase?: string;
          /**
           * The source system. Stored ids are then `system:id`.
           */
          system?: string;
          /**
           * The column of your ids, if it is not `id`.
           */
          idColumn?: string;
          /**
           * Told from the file's dates unless given.
           */
          dateOrder?: "dmy" | "mdy";
          /**
           * Unless `Content-Type` names it.
           */
          charset?: string;
          /**
           * One character, or `tab`. Told from the file unless given.
           */
          delimiter?: string;
          /**
           * The workbook's sheet, by name.
           */
          sheet?: string;
          /**
           * The line of the column names.
           */
          headerRow?: number;
        };
      };
      requestBody: {
        content: {
          "application/x-ndjson": Blob;
          "application/json": Blob;
          "text/csv": Blob;
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": PreviewReport;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/knowledge/queue": {
    /**
     * List the new and suggested values in stored records that await a decision
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * How many changes to read.
           */
          limit?: number;
          /**
           * An earlier reply's `next`.
           */
          before?: number;
        };
      };
      responses: {
        200: {
          content: {
            "application/json": DiscoveryReport;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/profile": {
    /**
     * Profile the stored records
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/discover": {
    /**
     * Discover values in the stored records
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/reclean": {
    /**
     * Clean the stored records again
     */
    post: {
      parameters: {
        path: {
          name: string;
        };
      };
      responses: {
        202: {
          content: {
            "application/json": Job;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/keys": {
    /**
     * Create an API key
     */
    post: {
      requestBody: {
        content: {
          "application/json": Grant;
        };
      };
      responses: {
        201: {
          content: {
            "application/json": {
              id: string;
              key: string;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        413: Refusal;
        415: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
    /**
     * List the API keys
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              keys: {
                id: string;
                role: "public" | "till" | "agent" | "steward" | "admin";
                /**
                 * What the key is for.
                 */
                name?: string;
                /**
                 * The only collections that it may use.
                 */
                collections?: string[];
                /**
                 * The only web origins that may use it.
                 */
                origins?: string[];
                /**
                 * The source system of every record that it stores.
                 */
                system?: string;
                /**
                 * For each replica. Unless set: 120000 for a public key, and no limit for others.
                 */
                requestsPerMinute?: number;
                /**
                 * Likewise, from one client address. Unless set: 6000 for a public key.
                 */
                requestsPerMinutePerAddress?: number;
                createdAt: string;
              }[];
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/key": {
    /**
     * Say what the calling key was granted
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              id: string;
              role: "public" | "till" | "agent" | "steward" | "admin";
              /**
               * What the key is for.
               */
              name?: string;
              /**
               * The only collections that it may use.
               */
              collections?: string[];
              /**
               * The only web origins that may use it.
               */
              origins?: string[];
              /**
               * The source system of every record that it stores.
               */
              system?: string;
              /**
               * For each replica. Unless set: 120000 for a public key, and no limit for others.
               */
              requestsPerMinute?: number;
              /**
               * Likewise, from one client address. Unless set: 6000 for a public key.
               */
              requestsPerMinutePerAddress?: number;
            };
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/keys/{id}": {
    /**
     * Revoke an API key
     */
    delete: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        204: {};
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/collections/{name}/stats": {
    /**
     * Read a collection's verdicts, reasons, duplicates, latency and index lag
     */
    get: {
      parameters: {
        path: {
          name: string;
        };
        query?: {
          /**
           * The last 60 minutes, 24 hours, or 7 or 30 days in UTC.
           */
          period?: "hour" | "day" | "week" | "month";
        };
      };
      responses: {
        200: {
          content: {
            "application/json": Stats;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/v1/backup": {
    /**
     * Download a backup of the whole installation
     */
    get: {
      responses: {
        200: {
          content: {
            "application/gzip": Blob;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
  "/healthz": {
    /**
     * Whether the process is alive
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              status: "ok";
            };
          };
        };
      };
    };
  };
  "/readyz": {
    /**
     * Whether the service can check records
     */
    get: {
      responses: {
        200: {
          content: {
            "application/json": {
              status: "ok";
            };
          };
        };
        503: Refusal;
      };
    };
  };
  "/v1/metrics": {
    /**
     * This replica's metrics, for Prometheus
     */
    get: {
      responses: {
        200: {
          content: {
            "text/plain": string;
          };
        };
        400: Refusal;
        401: Refusal;
        403: Refusal;
        404: Refusal;
        429: Refusal;
        503: Refusal;
      };
    };
  };
}
