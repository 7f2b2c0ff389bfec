import { SimpleGrid, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import type { JobOptions } from "../session/client.js";
import { Dialog } from "../ui/dialog.js";
import { Note } from "../ui/note.js";
import { Select } from "../ui/select.js";

export type Reading = Pick<JobOptions, "charset" | "delimiter" | "sheet" | "headerRow" | "dateOrder" | "idColumn">;

const AUTOMATIC = { "": "Tell from the file" };
const CHARSETS = {
  ...AUTOMATIC,
  "windows-1252": "Western (Windows-1252)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  macintosh: "Mac",
  shift_jis: "Japanese",
};
const DELIMITERS = { ...AUTOMATIC, ",": "Comma", ";": "Semicolon", tab: "Tab", "|": "Bar" };
const DATE_ORDERS = { ...AUTOMATIC, dmy: "Day first: 31/12/1990", mdy: "Month first: 12/31/1990" };

type Props = { reading: Reading; onRead(reading: Reading): Promise<unknown>; onClose(): void };

export function ReadingDialog({ reading: initial, onRead, onClose }: Props) {
  const [reading, change] = useSetState(initial);
  const choice = (option: "charset" | "delimiter" | "dateOrder", label: string, labels: Record<string, string>) => (
    <Select
      label={label}
      labels={labels}
      value={reading[option] ?? ""}
      onChange={(value) => change({ [option]: value || undefined })}
    />
  );
  const text = (option: "sheet" | "idColumn", label: string, placeholder: string) => (
    <TextInput
      label={label}
      placeholder={placeholder}
      value={reading[option] ?? ""}
      onChange={({ target }) => change({ [option]: target.value || undefined })}
    />
  );
  return (
    <Dialog
      title="How to read the file"
      verb="Read it again"
      size="lg"
      action={() => onRead(reading)}
      onClose={onClose}
    >
      <Note>Most files need none of these.</Note>
      <SimpleGrid cols={2}>
        {text("idColumn", "Column of your own IDs", "id")}
        {choice("dateOrder", "Date order", DATE_ORDERS)}
        {choice("charset", "Charset", CHARSETS)}
        {choice("delimiter", "Delimiter", DELIMITERS)}
        {text("sheet", "Sheet of a workbook", AUTOMATIC[""])}
        <TextInput
          label="Header row"
          type="number"
          min={1}
          placeholder={AUTOMATIC[""]}
          value={reading.headerRow ?? ""}
          onChange={({ target }) => change({ headerRow: target.valueAsNumber || undefined })}
        />
      </SimpleGrid>
    </Dialog>
  );
}
