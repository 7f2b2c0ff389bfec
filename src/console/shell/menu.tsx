import { Box, NavLink, Text } from "@mantine/core";
import { Braces, ShoppingCart } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useSession } from "../session/session.js";
import { SECTIONS } from "./screens.js";

const LINK = { bdrs: "md", py: 6 };

function Heading({ children }: { children: string }) {
  return (
    <Text size="xs" fw={600} c="dimmed" px="sm" mt="md" mb={4}>
      {children}
    </Text>
  );
}

export function Menu({ onNavigate }: { onNavigate(): void }) {
  const [location] = useLocation();
  const { may } = useSession();
  const allowed = SECTIONS.map(({ title, screens }) => ({ title, screens: screens.filter(({ role }) => may(role)) }));
  return (
    <>
      {allowed.map(({ title, screens }) => (
        <Box key={title} hidden={screens.length === 0}>
          <Heading>{title}</Heading>
          {screens.map(({ path, label, icon: Icon }) => (
            <NavLink
              key={path}
              component={Link}
              href={path}
              label={label}
              leftSection={<Icon size={17} />}
              aria-current={location.startsWith(path) ? "page" : undefined}
              onClick={onNavigate}
              {...LINK}
            />
          ))}
        </Box>
      ))}
      <Heading>For developers</Heading>
      <NavLink href="docs" label="API reference" leftSection={<Braces size={17} />} {...LINK} />
      <NavLink href="demo" label="Demo checkout" leftSection={<ShoppingCart size={17} />} {...LINK} />
    </>
  );
}
