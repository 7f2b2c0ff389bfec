import { AppShell, Box, Burger, Button, Group, NativeSelect, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { signOut } from "../session/key.js";
import { useSession } from "../session/session.js";
import { Boundary } from "./boundary.js";
import { Brand } from "./brand.js";
import { Menu } from "./menu.js";
import { SECTIONS } from "./screens.js";

const SCREENS = SECTIONS.flatMap(({ screens }) => screens);

export function Shell({ onChoose }: { onChoose(collection: string): void }) {
  const { grant, collection, collections, may } = useSession();
  const [isMenuOpen, menu] = useDisclosure();
  const [location, navigate] = useLocation();

  function choose(name: string) {
    onChoose(name);
    // What a screen has open belongs to the collection that is being left.
    navigate(SCREENS.find(({ path }) => location.startsWith(path))?.path ?? "/");
  }

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 212, breakpoint: "md", collapsed: { mobile: !isMenuOpen } }}
      padding="lg"
    >
      <AppShell.Header px="md">
        <Group h="100%" wrap="nowrap">
          <Burger
            opened={isMenuOpen}
            onClick={menu.toggle}
            hiddenFrom="md"
            size="sm"
            aria-label="Menu"
            aria-expanded={isMenuOpen}
          />
          <Box w={204} visibleFrom="xs">
            <Brand />
          </Box>
          <Group component="label" gap="xs" wrap="nowrap" flex={1}>
            <Text span size="sm" c="dimmed">
              Collection
            </Text>
            <NativeSelect
              data={collections.map(({ name }) => name)}
              value={collection.name}
              onChange={(event) => choose(event.target.value)}
              maw={240}
            />
          </Group>
          <Text size="sm" c="dimmed" visibleFrom="md" truncate maw={280}>
            {grant.name ?? grant.id} · {grant.role}
          </Text>
          <Button variant="default" size="xs" onClick={signOut}>
            Sign out
          </Button>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar px="xs" visibleFrom={isMenuOpen ? undefined : "md"} style={{ overflowY: "auto" }}>
        <Menu onNavigate={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main key={collection.name}>
        <Switch>
          {SCREENS.filter(({ role }) => may(role)).map(({ path, component: Screen }) => (
            <Route key={path} path={`${path}/*?`}>
              <Boundary key={path}>
                <Screen />
              </Boundary>
            </Route>
          ))}
          <Redirect to="/try" replace />
        </Switch>
      </AppShell.Main>
    </AppShell>
  );
}
