import { z } from "zod";
import { tokensOf } from "../outcome.js";

const part = z.string().optional();

export const ParsedName = z
  .object({
    kind: z.enum(["person", "organization", "household"]),
    title: part,
    given: part,
    middle: part,
    family: part,
    suffix: part,
    nickname: part,
    tokens: tokensOf(["title", "given", "middle", "family", "suffix", "nickname", "organization", "other"]),
  })
  .meta({ id: "ParsedName" });
export type ParsedName = z.infer<typeof ParsedName>;
