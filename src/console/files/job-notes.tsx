import { Alert } from "@mantine/core";
import { Info } from "lucide-react";
import type { Job } from "../session/client.js";

/** What was skipped or assumed in reading the file. */
export function JobNotes({ job: { notes = [] } }: { job: Job }) {
  if (notes.length === 0) return null;
  return (
    <Alert icon={<Info />} role="note">
      {notes.join(" ")}
    </Alert>
  );
}
