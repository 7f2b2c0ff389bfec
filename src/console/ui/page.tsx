import { Anchor, Box, Group, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";

type Props = {
  title: string;
  about: ReactNode;
  /** The screen that this one was opened from. */
  back?: { href: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
};

export function Page({ title, about, back, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The keyboard and a screen reader carry on from the new screen's top, not from the menu.
  useEffect(() => heading.current?.focus(), []);
  return (
    <Stack maw={1280} mx="auto">
      {/* The browser keeps this in its history, so it never holds a person's name. */}
      <title>{`${back?.label ?? title} · dq-firewall`}</title>
      <Group justify="space-between" align="end">
        <Box flex="1 1 22rem" miw={0}>
          {back && (
            <Anchor component={Link} href={back.href} size="sm">
              ← {back.label}
            </Anchor>
          )}
          <Title ref={heading} tabIndex={-1}>
            {title}
          </Title>
          <Text c="dimmed" size="sm" mt={2}>
            {about}
          </Text>
        </Box>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
