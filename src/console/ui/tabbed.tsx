import { Badge, Stack, Tabs } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { formatCount } from "./format.js";

type Tab = { id: string; label: string; count?: number; content: ReactNode };

/** Tabs that each have an address under `path`. Only the open one is rendered, and so loaded. */
export function Tabbed({ path, tabs }: { path: string; tabs: Tab[] }) {
  const [location, navigate] = useLocation();
  const open = tabs.find(({ id }) => location === `${path}/${id}`) ?? tabs[0];
  return (
    <Tabs value={open?.id} onChange={(id) => navigate(`${path}/${id}`)} keepMounted={false}>
      <Tabs.List mb="md">
        {tabs.map(({ id, label, count }) => (
          <Tabs.Tab key={id} value={id} rightSection={count ? <Badge px={6}>{formatCount(count)}</Badge> : undefined}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ id, content }) => (
        <Tabs.Panel key={id} value={id}>
          <Stack>{content}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
