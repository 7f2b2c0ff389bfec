import { Container } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Shell } from "../shell/shell.js";
import { Loaded } from "../ui/loaded.js";
import { api, type Collection, dataOf, RefusedError } from "./client.js";
import { hasRole, SessionContext } from "./session.js";
import { SignIn } from "./sign-in.js";

const REFUSED_KEY = [401, 403];

async function readSession() {
  const grant = await dataOf(api.GET("/v1/key"));
  const { collections } = hasRole(grant, "agent") ? await dataOf(api.GET("/v1/collections")) : { collections: [] };
  return { grant, collections: collections as Collection[] };
}

export function SignedIn() {
  const session = useQuery({ queryKey: ["session"], queryFn: readSession });
  const [chosen, choose] = useLocalStorage({
    key: "dq-firewall.collection",
    defaultValue: "contacts",
    getInitialValueInEffect: false,
    sync: false,
  });
  const { data, error } = session;
  if (error instanceof RefusedError && REFUSED_KEY.includes(error.problem.status)) return <SignIn refusal={error} />;
  if (!data) {
    return (
      <Container component="main" size="sm" py="xl">
        <Loaded query={session}>{() => null}</Loaded>
      </Container>
    );
  }
  if (!hasRole(data.grant, "agent")) {
    return <SignIn refusal={new Error("This key is for a form or a till. Use an agent's, steward's or admin's.")} />;
  }
  const collection = data.collections.find(({ name }) => name === chosen) ?? data.collections[0];
  if (!collection) return <SignIn refusal={new Error("This key may use no collection that exists.")} />;
  return (
    <SessionContext value={{ ...data, collection }}>
      <Shell onChoose={choose} />
    </SessionContext>
  );
}
