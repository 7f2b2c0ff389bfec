import { Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { STATUSES, Tag } from "../records/badges.js";
import { fieldName } from "../records/field-names.js";
import { Value } from "../records/value.js";
import { api, dataOf, type PreviewReport } from "../session/client.js";
import { useSession } from "../session/session.js";
import { type Column, DataTable } from "../ui/data-table.js";
import { Figure } from "../ui/figure.js";
import { formatCount } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { useDraft } from "./draft.js";
import { COSTLY } from "./queries.js";

const EXAMPLES_PER_FIELD = 5;

type Example = PreviewReport["fields"][number]["examples"][number] & { field: string };

const treatment = ({ output, status }: Example["after"]) => (
  <Group gap="xs">
    <Value>{output}</Value>
    <Tag {...STATUSES[status]} />
  </Group>
);

const COLUMNS: Column<Example>[] = [
  { title: "Field", cell: ({ field }) => fieldName(field) },
  { title: "Now", cell: ({ before }) => treatment(before) },
  { title: "Once published", cell: ({ after }) => treatment(after) },
  { title: "Records", cell: ({ count }) => formatCount(count), isNumber: true },
];

const examplesOf = ({ fields }: PreviewReport) =>
  fields.flatMap(({ name, examples }) =>
    examples.slice(0, EXAMPLES_PER_FIELD).map((example) => ({ ...example, field: name })),
  );

/** What the draft would make of the collection's stored records. */
export function Impact() {
  const { path } = useSession();
  const { name, etag } = useDraft();
  const preview = useQuery({
    queryKey: ["preview", path, name, etag],
    queryFn: () =>
      dataOf(api.GET("/v1/collections/{name}/knowledge/preview", { params: { path, query: { knowledgeBase: name } } })),
    ...COSTLY,
  });
  return (
    <Loaded query={preview}>
      {(report) => (
        <>
          <div className="columns narrow">
            <Figure label="Records tried" value={formatCount(report.records)} />
            <Figure label="Would change" value={formatCount(report.changed)} />
            <Figure label="Newly rejected" value={formatCount(report.newlyRejected)} />
            <Figure label="No longer rejected" value={formatCount(report.noLongerRejected)} />
          </div>
          {report.fields.length > 0 && (
            <DataTable label="Examples of what would change" rows={examplesOf(report)} columns={COLUMNS} />
          )}
        </>
      )}
    </Loaded>
  );
}
