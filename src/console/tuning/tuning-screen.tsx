import { WithDraft } from "../knowledge/draft.js";
import { useSession } from "../session/session.js";
import { Page } from "../ui/page.js";
import { CutOffEditor } from "./cut-offs.js";
import { Models } from "./models.js";

export function TuningScreen() {
  return (
    <Page
      title="Match tuning"
      about="How sure the firewall must be before it merges two records, or asks you. A false merge is worse than a miss."
    >
      <WithDraft name={useSession().collection.knowledgeBase}>
        <CutOffEditor />
      </WithDraft>
      <Models />
    </Page>
  );
}
