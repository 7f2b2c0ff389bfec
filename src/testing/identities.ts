import { MemoryIndex } from "../candidates/memory-index.js";
import type { AddressParts } from "../fields/address/parsed-address.js";
import { featuresOf } from "../match/features.js";
import type { CollectionKind, Identity } from "../match/identity.js";
import { type Constraints, LOOSE } from "../match/master-view.js";
import { type Resolution, resolve } from "../match/resolve.js";
import type { Scorer } from "../match/scorer.js";

type Texts =
  "title" | "given" | "middle" | "family" | "suffix" | "organization" | "phone" | "email" | "birthDate" | "taxId";
/** A flat way to write an identity. */
export type Sketch = Partial<Record<Texts, string>> & { address?: AddressParts; others?: Record<string, string> };

export function identityOf({
  title,
  given,
  middle,
  family,
  suffix,
  phone,
  email,
  others = {},
  ...rest
}: Sketch): Identity {
  return {
    ...rest,
    name: given || family ? { kind: "person", title, given, middle, family, suffix, tokens: [] } : undefined,
    phones: phone ? [phone] : [],
    emails: email ? [email] : [],
    others: new Map(Object.entries(others)),
  };
}

export const featuresFrom = (sketch: Sketch, kind: CollectionKind = "person") => featuresOf(identityOf(sketch), kind);

/** A collection in memory that applies the resolver's answers. Records are numbered from 1, as they are added. */
export class TestMaster {
  readonly index = new MemoryIndex();
  private records = 0;
  private entities = 0;

  constructor(private readonly kind: CollectionKind = "person") {}

  add(sketch: Sketch, constraints?: Partial<Constraints>): number {
    this.records += 1;
    this.index.put({
      number: this.records,
      entity: LOOSE,
      features: featuresFrom(sketch, this.kind),
      constraints: constraints && { distinctSet: 0, same: [], different: [], ...constraints },
      id: "",
      record: "",
    });
    return this.records;
  }

  /** Places every loose record. */
  settle(scorer: Scorer): Resolution {
    const { index } = this;
    const resolution = resolve(
      index,
      scorer,
      index.numbers().filter((record) => index.entityOf(record) === LOOSE),
    );
    for (const { records, entities } of resolution.groups) {
      const entity = entities[0] ?? ++this.entities;
      for (const record of [...records, ...entities.flatMap((other) => index.membersOf(other))])
        index.setEntity(record, entity);
    }
    return resolution;
  }

  /** The records of each entity, in order. */
  partition(): number[][] {
    const members = new Map<number, number[]>();
    for (const record of this.index.numbers()) {
      const entity = this.index.entityOf(record);
      if (!members.get(entity)?.push(record)) members.set(entity, [record]);
    }
    return [...members.values()];
  }
}
