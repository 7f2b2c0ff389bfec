import { Badge } from "@mantine/core";
import type { CheckResult, FieldResult } from "../session/client.js";

type Look = { label: string; color: string };

export const VERDICTS: Record<CheckResult["verdict"], Look> = {
  accept: { label: "Accepted", color: "green" },
  confirm: { label: "Needs an answer", color: "yellow" },
  reject: { label: "Rejected", color: "red" },
};

export const STATUSES: Record<FieldResult["status"] | "unchecked", Look> = {
  correct: { label: "Correct", color: "green" },
  corrected: { label: "Corrected", color: "blue" },
  suggested: { label: "In doubt", color: "yellow" },
  new: { label: "New", color: "gray" },
  invalid: { label: "Invalid", color: "red" },
  unchecked: { label: "Not checked", color: "gray" },
};

export const DECISIONS = {
  match: { label: "Match", color: "green" },
  possible: { label: "Possible match", color: "yellow" },
  different: { label: "Different", color: "gray" },
};

export function Tag({ label, color }: Look) {
  return <Badge color={color}>{label}</Badge>;
}
