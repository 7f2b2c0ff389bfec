import { Box, Group, Paper, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";

type Props = { title?: string; about?: ReactNode; actions?: ReactNode; children: ReactNode };

export function Panel({ title, about, actions, children }: Props) {
  return (
    <Paper component="section" p="md" miw={0}>
      <Stack gap="sm">
        {title && (
          <Group justify="space-between" align="start">
            <Box flex="1 1 10rem" miw={0}>
              <Title order={2}>{title}</Title>
              {about && (
                <Text c="dimmed" size="sm">
                  {about}
                </Text>
              )}
            </Box>
            {actions && <Group gap="xs">{actions}</Group>}
          </Group>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
