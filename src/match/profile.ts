import { type Frequencies, NO_FREQUENCIES } from "./frequencies.js";
import { COLLECTION_KINDS, type CollectionKind } from "./identity.js";
import { COLUMN_HEADER, LIMITS, SLOTS, type Slot } from "./layout.js";
import type { Features } from "./master-view.js";
import { type GivenName, givenNameOf } from "./text/given-names.js";
import { type Source, Span, SpanList } from "./text/span.js";
import { Words } from "./words.js";

/** A long description names the thing first, and must not drown the other columns. */
const LEADING_WORDS = 24;

/** One unknown column of a loaded record. */
export class Column {
  nameHash = 0;
  readonly name: Span;
  readonly value: Span;
  private readonly split: Words;

  constructor(source: Source, frequencies: Frequencies) {
    this.name = new Span(source);
    this.value = new Span(source);
    this.split = new Words(source, frequencies);
  }

  get words(): Words {
    return this.split.count > 0 ? this.split : this.split.add(this.value);
  }

  /** Reads the column that starts at a position, and returns its size. */
  read(from: Span, at: number): number {
    this.name.moveTo(from.start + at + COLUMN_HEADER, from.at(at));
    this.value.moveTo(this.name.start + this.name.length, from.at(at + 1) | (from.at(at + 2) << 8));
    this.nameHash = this.name.hash();
    this.split.clear();
    return COLUMN_HEADER + this.name.length + this.value.length;
  }
}

/** A reusable reader of features: `load` points its spans at another record without allocating. */
export class Profile implements Record<Slot, Span> {
  private readonly source: Source = { bytes: new Uint8Array() };
  readonly given = new Span(this.source);
  readonly givenSound = new Span(this.source);
  readonly middle = new Span(this.source);
  readonly nickname = new Span(this.source);
  readonly family = new Span(this.source);
  readonly familySound = new Span(this.source);
  readonly generation = new Span(this.source);
  readonly sexByTitle = new Span(this.source);
  readonly sex = new Span(this.source);
  readonly birthDate = new Span(this.source);
  readonly age = new Span(this.source);
  readonly taxId = new Span(this.source);
  readonly emails = new Span(this.source);
  readonly phones = new Span(this.source);
  readonly house = new Span(this.source);
  readonly street = new Span(this.source);
  readonly direction = new Span(this.source);
  readonly unit = new Span(this.source);
  readonly building = new Span(this.source);
  readonly city = new Span(this.source);
  readonly postalCode = new Span(this.source);
  readonly organization = new Span(this.source);
  readonly organizationSound = new Span(this.source);

  private readonly slots = SLOTS.map((slot) => this[slot]);
  /** The unknown columns, unread. */
  readonly rest = new Span(this.source);
  private readonly middles = new SpanList(this.source, LIMITS.listItems);
  private readonly emailItems = new SpanList(this.source, LIMITS.listItems);
  private readonly phoneItems = new SpanList(this.source, LIMITS.listItems);
  private readonly nameWords: Words;
  private readonly everyWord: Words;
  private readonly columns: Column[] = [];
  private columnsRead = -1;
  private listedName: GivenName | undefined | null = null;

  constructor(
    readonly frequencies: Frequencies = NO_FREQUENCIES,
    private readonly isEvidence: (columnNameHash: number) => boolean = () => true,
  ) {
    this.nameWords = new Words(this.source, frequencies);
    this.everyWord = new Words(this.source, frequencies);
  }

  load(features: Features): this {
    this.source.bytes = features;
    let at = 1 + SLOTS.length;
    for (let i = 0; i < SLOTS.length; i += 1) {
      const length = features[1 + i] ?? 0;
      this.slots[i]?.moveTo(at, length);
      at += length;
    }
    this.rest.moveTo(at, features.length - at);
    this.columnsRead = -1;
    this.listedName = null;
    this.middles.clear();
    this.emailItems.clear();
    this.phoneItems.clear();
    this.nameWords.clear();
    this.everyWord.clear();
    return this;
  }

  get kind(): CollectionKind {
    return COLLECTION_KINDS[this.source.bytes[0] ?? 0] ?? "person";
  }

  get isPerson(): boolean {
    return this.given.length > 0 || this.family.length > 0;
  }

  get isOrganization(): boolean {
    return this.organization.length > 0 && !this.isPerson && this.kind !== "generic";
  }

  /** The given name's entry in the table of names, if it has one. */
  get givenName(): GivenName | undefined {
    if (this.listedName === null) this.listedName = givenNameOf(this.given);
    return this.listedName;
  }

  get middleList(): SpanList {
    return this.middles.split(this.middle);
  }

  get emailList(): SpanList {
    return this.emailItems.split(this.emails);
  }

  get phoneList(): SpanList {
    return this.phoneItems.split(this.phones);
  }

  get organizationWords(): Words {
    return this.nameWords.count > 0 ? this.nameWords : this.nameWords.add(this.organization);
  }

  /** The words of the unknown columns that are not switched off. */
  get allWords(): Words {
    if (this.everyWord.count > 0) return this.everyWord;
    this.everyWord.add(this.organization);
    for (let i = 0; i < this.columnCount; i += 1) {
      const { nameHash, value } = this.column(i);
      if (this.isEvidence(nameHash)) this.everyWord.add(value, LEADING_WORDS);
    }
    return this.everyWord;
  }

  get columnCount(): number {
    if (this.columnsRead < 0) this.readColumns();
    return this.columnsRead;
  }

  column(index: number): Column {
    this.columns[index] ??= new Column(this.source, this.frequencies);
    return this.columns[index];
  }

  columnNamed(nameHash: number): Column | undefined {
    for (let i = 0; i < this.columnCount; i += 1) {
      if (this.columns[i]?.nameHash === nameHash) return this.columns[i];
    }
    return undefined;
  }

  private readColumns(): void {
    this.columnsRead = 0;
    for (let at = 0; at < this.rest.length; this.columnsRead += 1)
      at += this.column(this.columnsRead).read(this.rest, at);
  }
}
