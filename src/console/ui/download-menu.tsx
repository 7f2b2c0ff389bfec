import { Button, type ButtonProps, Menu } from "@mantine/core";
import { Download } from "lucide-react";
import { Fragment } from "react";
import { saveFile } from "./save-file.js";
import { useAction } from "./use-action.js";

const FORMATS = [
  { label: "Excel", ending: "xlsx", accept: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" },
  { label: "CSV", ending: "csv", accept: "text/csv" },
];

/** Spread into an `api` call. */
type AsFile = { headers: { accept: string }; parseAs: "blob" };

export type Offer = { label: string; name: string; read(asFile: AsFile): Promise<Blob> };

export function DownloadMenu({ offers, ...button }: ButtonProps & { offers: Offer[] }) {
  const download = useAction(async ({ name, read, ending, accept }: Offer & (typeof FORMATS)[number]) =>
    saveFile(await read({ headers: { accept }, parseAs: "blob" }), `${name}.${ending}`),
  );
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button leftSection={<Download size={16} />} loading={download.isPending} {...button}>
          Download
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map((format, place) => (
          <Fragment key={format.ending}>
            {place > 0 && <Menu.Divider />}
            {offers.map((offer) => (
              <Menu.Item key={offer.label} onClick={() => download.mutate({ ...offer, ...format })}>
                {offer.label} ({format.label})
              </Menu.Item>
            ))}
          </Fragment>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
