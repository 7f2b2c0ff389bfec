import { Stack, Text, ThemeIcon } from "@mantine/core";
import { FileUp } from "lucide-react";
import { Note } from "./note.js";

type Props = { formats: string; onFile(file: File): void };

export function FileDrop({ formats, onFile }: Props) {
  return (
    <Stack className="file-drop" align="center" ta="center" gap={4}>
      <ThemeIcon variant="light" size={44} radius="xl">
        <FileUp size={22} />
      </ThemeIcon>
      <Text fw={600}>Drop a file here, or click to choose one</Text>
      <Note>{formats}</Note>
      <input
        type="file"
        aria-label="Choose a file"
        onChange={({ target }) => {
          const [chosen] = target.files ?? [];
          if (chosen) onFile(chosen);
          // So that the same file can be chosen again once it has been mended.
          target.value = "";
        }}
      />
    </Stack>
  );
}
