import "@mantine/core/styles.css";
import "@mantine/charts/styles.css";
import "@mantine/notifications/styles.css";
import "./console.css";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { savedKey } from "./session/key.js";
import { SignIn } from "./session/sign-in.js";
import { SignedIn } from "./session/signed-in.js";
import { cssVariablesResolver, theme } from "./theme.js";

const nonce = document.querySelector<HTMLElement>("[nonce]")?.nonce ?? "";
// Where the dialogs' scroll lock looks for it.
Object.assign(globalThis, { __webpack_nonce__: nonce });

// The client does its own retrying, and a service on this machine answers while the browser is offline.
const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

createRoot(document.getElementById("console") as HTMLElement).render(
  <MantineProvider {...{ theme, cssVariablesResolver }} getStyleNonce={() => nonce} forceColorScheme="light">
    <QueryClientProvider client={queries}>
      <Notifications limit={3} />
      <Router hook={useHashLocation}>{savedKey() ? <SignedIn /> : <SignIn />}</Router>
    </QueryClientProvider>
  </MantineProvider>,
);
