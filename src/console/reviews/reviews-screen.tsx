import { useQuery } from "@tanstack/react-query";
import { api, dataOf } from "../session/client.js";
import { useSession } from "../session/session.js";
import { Page } from "../ui/page.js";
import { Panel } from "../ui/panel.js";
import { Tabbed } from "../ui/tabbed.js";
import { DecisionLog } from "./decision-log.js";
import { DuplicateQueue } from "./duplicate-queue.js";
import { FlaggedQueue } from "./flagged-queue.js";

export function ReviewsScreen() {
  const { path } = useSession();
  const { data: counts } = useQuery({
    queryKey: ["review counts", path],
    queryFn: () => dataOf(api.GET("/v1/collections/{name}/reviews", { params: { path } })),
  });
  const log = (
    <Panel>
      <DecisionLog />
    </Panel>
  );
  return (
    <Page title="Review queue" about="What the firewall would not settle on a guess.">
      <Tabbed
        path="/reviews"
        tabs={[
          { id: "duplicates", label: "Possible duplicates", count: counts?.duplicates, content: <DuplicateQueue /> },
          { id: "records", label: "Flagged records", count: counts?.records, content: <FlaggedQueue /> },
          { id: "decisions", label: "Decisions", content: log },
        ]}
      />
    </Page>
  );
}
