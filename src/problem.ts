const KINDS = {
  "invalid-request": [400, "The request is not valid"],
  "unreadable-file": [400, "The file cannot be read"],
  unauthenticated: [401, "A valid API key is needed"],
  forbidden: [403, "This key may not do that"],
  "not-found": [404, "Not found"],
  "not-acceptable": [406, "That format is not offered"],
  conflict: [409, "The request conflicts with what is stored"],
  "idempotency-key-reused": [409, "The idempotency key was used for another request"],
  "precondition-failed": [412, "It has changed since it was read"],
  "too-large": [413, "The request is past a limit"],
  "unsupported-media-type": [415, "That format is not read"],
  "not-accepted": [422, "The record was not accepted"],
  "rate-limited": [429, "Too many requests"],
  internal: [500, "The service failed"],
  unavailable: [503, "The service cannot do that now"],
} as const;

export type ProblemKind = keyof typeof KINDS;
export type ProblemStatus = (typeof KINDS)[ProblemKind][0];

/** A refusal whose message is meant for the caller: problem+json over HTTP, one line on the command line. */
export class Problem extends Error {
  readonly status: ProblemStatus;
  readonly title: string;

  constructor(
    readonly kind: ProblemKind,
    detail: string,
    /** Further members of the problem document. */
    readonly extensions: Record<string, unknown> = {},
  ) {
    super(detail);
    [this.status, this.title] = KINDS[kind];
  }
}
